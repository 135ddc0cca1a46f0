module RisingSubsequence where

endings :: [Int] -> [(Int, Int)]
endings = foldl extend []
  where
    extend done x = done ++ [(x, 1 + best x done)]
    best x done = maximum (0 : [n | (y, n) <- done, y < x])

longestRise :: [Int] -> Int
longestRise [] = 0
longestRise xs = maximum (map snd table)
  where table = endings xs

longestFall = longestRise . map negate

removals :: [Int] -> Int
removals xs = length xs - max (longestRise xs) (longestFall xs)
