module LifeGrid where

import Data.List (nub, sort)

type Cell = (Int, Int)

around :: Cell -> [Cell]
around (x, y) = [(x + i, y + j) | i <- [-1 .. 1], j <- [-1 .. 1], (i, j) /= (0, 0)]

alive :: [Cell] -> Cell -> Int
alive board = length . filter (`elem` board) . around

step :: [Cell] -> [Cell]
step board = sort (survivors ++ births)
  where
    survivors = [c | c <- board, alive board c `elem` [2, 3]]
    births = [c | c <- nub (concatMap around board), c `notElem` board, alive board c == 3]

after :: Int -> [Cell] -> [Cell]
after n b = iterate step b !! n
