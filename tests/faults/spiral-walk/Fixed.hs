module Spiral where

import Data.List (transpose, sortOn)

chunks :: Int -> [a] -> [[a]]
chunks _ [] = []
chunks n xs = take n xs : chunks n (drop n xs)

unwind :: [[a]] -> [a]
unwind [] = []
unwind (top : rest) = top ++ unwind (reverse (transpose rest))

coordinates :: Int -> [[(Int, Int)]]
coordinates n = [[(r, c) | c <- [1 .. n]] | r <- [1 .. n]]

spiral :: Int -> [[Int]]
spiral n = chunks n . map snd . sortOn fst $ zip (unwind (coordinates n)) [1 ..]

diagonalSum :: Int -> Int
diagonalSum n = sum [row !! i | (i, row) <- zip [0 ..] (spiral n)]
