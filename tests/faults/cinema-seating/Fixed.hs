module CinemaSeating where

import Data.Maybe (listToMaybe)

type Hall = [String]

freeAt :: String -> Int -> Int -> Bool
freeAt row n i = all (== '.') block
  where block = take n (drop i row)

starts :: Int -> String -> [Int]
starts n row = filter (freeAt row n) [0 .. length row - n]

findSeats :: Int -> Hall -> Maybe (Int, Int)
findSeats n hall = listToMaybe [(r, s) | (r, row) <- zip [0 ..] hall, s <- starts n row]

vacancies :: Hall -> Int
vacancies = length . filter (== '.') . concat
