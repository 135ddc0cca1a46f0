module Bounds where

data Box = Empty | Box (Int, Int) (Int, Int) deriving (Eq, Show)

instance Semigroup Box where
  Empty <> b = b
  b <> Empty = b
  Box (a, b) (c, d) <> Box (e, f) (g, h) = Box (min a e, min b f) (max c g, max d h)

instance Monoid Box where
  mempty = Empty

data Figure = Dot Int Int | Disc Int Int Int | Group [Figure]

box :: Figure -> Box
box (Dot x y) = Box (x, y) (x, y)
box (Disc x y r) = Box (x - r, y - r) (x + r, y + r)
box (Group fs) = foldMap box fs

area :: Box -> Int
area Empty = 0
area (Box (a, b) (c, d)) = (c - a) * (d - b)

paperNeeded :: [Figure] -> Int
paperNeeded = area . box . Group
