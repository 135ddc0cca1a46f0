module Transforms where

type Point = (Int, Int)

data Step = Shift Int Int | Grow Int | Quarter | Mirror deriving (Eq, Show)

apply :: Step -> Point -> Point
apply (Shift dx dy) (x, y) = (x + dx, y + dy)
apply (Grow k) (x, y) = (k * x, k * y)
apply Quarter (x, y) = (-y, x)
apply Mirror (x, y) = (-x, y)

pipeline :: [Step] -> Point -> Point
pipeline = foldr (\s rest -> rest . apply s) id

around :: Point -> Step -> [Step]
around (x, y) s = [Shift (-x) (-y), s, Shift x y]

transform :: [Step] -> [Point] -> [Point]
transform steps = map (pipeline steps)

fixes :: [Step] -> Point -> Bool
fixes steps p = pipeline steps p == p
