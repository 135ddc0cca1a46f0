module KmeansLine where

import Data.List (minimumBy)
import Data.Ord (comparing)

nearest :: [Int] -> Int -> Int
nearest centres x = minimumBy (comparing (\c -> abs (x - c))) centres

mean :: [Int] -> Int
mean xs = sum xs `div` length xs

refine :: [Int] -> [Int] -> [Int]
refine xs centres = map move centres
  where
    move c = case [x | x <- xs, nearest centres x == c] of
      [] -> c
      members -> mean members

cluster :: Int -> [Int] -> [Int] -> [Int]
cluster rounds xs centres = iterate (refine xs) centres !! rounds
