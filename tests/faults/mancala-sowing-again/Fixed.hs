module Mancala where

import Data.Array

type Board = Array Int Int

board :: [Int] -> Board
board = listArray (0, 7)

path :: Int -> Int -> [Int]
path pit n = take n (filter (/= 7) [i `mod` 8 | i <- [pit + 1 ..]])

legal :: Board -> Int -> Bool
legal b pit = pit >= 0 && pit < 3 && b ! pit > 0

sow :: Board -> Int -> Board
sow b pit = accum (+) (b // [(pit, 0)]) [(i, 1) | i <- path pit (b ! pit)]

play :: [Int] -> Int -> Maybe ([Int], Bool)
play pits pit
  | legal b pit = Just (elems (sow b pit), again)
  | otherwise = Nothing
  where
    b = board pits
    again = last (path pit (b ! pit)) == 3
