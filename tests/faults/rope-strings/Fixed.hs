module Rope where

data Rope = Leaf String | Join Int Rope Rope deriving (Eq, Show)

size :: Rope -> Int
size (Leaf s) = length s
size (Join w _ r) = w + size r

append :: Rope -> Rope -> Rope
append (Leaf "") r = r
append l (Leaf "") = l
append l r = Join (size l) l r

fromChunks :: [String] -> Rope
fromChunks = foldr (append . Leaf) (Leaf "")

flatten :: Rope -> String
flatten (Leaf s) = s
flatten (Join _ l r) = flatten l ++ flatten r

charAt :: Int -> Rope -> Maybe Char
charAt i (Leaf s) = lookup i (zip [0 ..] s)
charAt i (Join w l r)
  | i < w = charAt i l
  | otherwise = charAt (i - w) r

slice :: Int -> Int -> Rope -> Maybe String
slice from n rope = mapM (`charAt` rope) [from .. from + n - 1]
