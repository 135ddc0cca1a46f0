module Saddle where

import Data.Array

type Grid = Array (Int, Int) Int

grid :: [[Int]] -> Grid
grid table
  | null table || any ((/= width) . length) table = error "not a matrix"
  | otherwise = array ((1, 1), (length table, width)) [((i, j), x) | (i, xs) <- zip [1 ..] table, (j, x) <- zip [1 ..] xs]
  where width = length (head table)

row :: Grid -> Int -> [Int]
row matrix i
  | inRange (bounds matrix) (i, 1) = map snd (filter ((== i) . fst . fst) (assocs matrix))
  | otherwise = error "no such row"

column :: Grid -> Int -> [Int]
column matrix j = map (\i -> matrix ! (i, j)) [1 .. height]
  where (_, (height, _)) = bounds matrix

isSaddle :: Grid -> (Int, Int) -> Bool
isSaddle matrix place@(i, j) = all (<= matrix ! place) (row matrix i) && all (>= matrix ! place) (column matrix j)

saddles :: [[Int]] -> [(Int, Int)]
saddles table = [place | let matrix = grid table, place <- range (bounds matrix), isSaddle matrix place]
