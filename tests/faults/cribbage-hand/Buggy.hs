module CribbageHand where

import Data.List (subsequences, sort)

value :: Int -> Int
value rank = if rank > 11 then 10 else rank

fifteens :: [Int] -> Int
fifteens hand = 2 * length [s | s <- subsequences hand, sum (map value s) == 15]

pairs :: [Int] -> Int
pairs [] = 0
pairs (c:cs) = (if c `elem` cs then 2 else 0) + pairs cs

runs :: [Int] -> Int
runs hand = sum (filter (== maximum (0 : found)) found)
  where
    found = [length s | s <- subsequences (sort hand), length s >= 3, steps s]
    steps s = and (zipWith (\a b -> b == a + 1) s (tail s))

points :: [Int] -> Int
points hand = fifteens hand + pairs hand + runs hand
