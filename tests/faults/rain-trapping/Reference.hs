module RainTrapping where

leftWalls :: [Int] -> [Int]
leftWalls bars = [maximum (take i bars) | i <- [1 .. length bars]]

rightWalls :: [Int] -> [Int]
rightWalls [] = []
rightWalls bars = maximum bars : rightWalls (tail bars)

levels :: [Int] -> [Int]
levels bars = [if l < r then l else r | (l, r) <- zip (leftWalls bars) (rightWalls bars)]

depths :: [Int] -> [Int]
depths bars = [water - ground | (ground, water) <- zip bars (levels bars)]

trapped :: [Int] -> Int
trapped bars = sum (levels bars) - sum bars

deepest :: [Int] -> Int
deepest = foldr max 0 . depths
