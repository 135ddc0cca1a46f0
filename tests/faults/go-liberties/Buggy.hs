module GoLiberties where

import Data.List (nub)

type Point = (Int, Int)

at :: [String] -> Point -> Char
at b (r, c) = b !! r !! c

around :: [String] -> Point -> [Point]
around b (r, c) = filter inside [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
  where inside (y, x) = y >= 0 && x >= 0 && y < length b && x < length (head b)

chain :: [String] -> Point -> [Point]
chain b p = grow [] [p]
  where
    grow seen [] = seen
    grow seen (q:qs)
      | q `elem` seen || at b q /= at b p = grow seen qs
      | otherwise = grow (q : seen) (around b q ++ qs)

liberties :: [String] -> Point -> Int
liberties b p = sum (map (length . free) stones)
  where
    stones = chain b p
    free = filter ((== '.') . at b) . around b
