module SummedArea where

import Data.Array

type Table = Array (Int, Int) Int

build :: [[Int]] -> Table
build rows = t
  where
    h = length rows
    w = length (head rows)
    t = array ((0, 0), (h, w)) [((i, j), cell i j) | i <- [0 .. h], j <- [0 .. w]]
    cell 0 _ = 0
    cell _ 0 = 0
    cell i j = rows !! (i - 1) !! (j - 1) + t ! (i - 1, j) + t ! (i, j - 1) - t ! (i - 1, j - 1)

region :: Table -> (Int, Int) -> (Int, Int) -> Int
region t (a, b) (c, d) = whole - outside
  where
    whole = t ! (c, d)
    outside = t ! (a - 1, d) + t ! (c, b - 1) - t ! (a - 1, b - 1)

demo :: Table
demo = build [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
