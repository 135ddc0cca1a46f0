module TriangleKinds where

import Data.List (sort)

data Kind = Invalid | Equilateral | Isosceles | RightAngled | Scalene deriving (Eq, Show)
type Sides = (Int, Int, Int)

valid :: Sides -> Bool
valid (a, b, c) = a + b > c && a + c > b && b + c > a

rightAngled :: Sides -> Bool
rightAngled (a, b, c) = x * x + y * y == z * z
  where [x, y, z] = sort [a, b, c]

kind :: Sides -> Kind
kind t@(a, b, c)
  | not (valid t) = Invalid
  | a == b && b == c = Equilateral
  | a == b || b == c = Isosceles
  | rightAngled t = RightAngled
  | otherwise = Scalene

withPerimeter :: Int -> [Sides]
withPerimeter p = filter valid [(a, b, p - a - b) | a <- [1 .. p], b <- [1 .. p - a]]

census :: Kind -> Int -> Int
census k = length . filter ((== k) . kind) . withPerimeter
