module SkylineView where

import Data.List (group)

visible :: [Int] -> Int
visible heights = length (group (scanl max 0 heights)) - 1

clues :: [Int] -> (Int, Int)
clues heights = let [west, east] = map visible [heights, reverse heights] in (west, east)

fits :: (Int, Int) -> [Int] -> Bool
fits (west, east) heights = west `elem` [0, fst seen] && east `elem` [0, snd seen]
  where seen = clues heights
