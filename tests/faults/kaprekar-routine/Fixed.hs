module KaprekarRoutine where

import Data.List (sort, nub)

digitsOf :: Int -> String
digitsOf n = replicate (4 - length s) '0' ++ s
  where s = show n

step :: Int -> Int
step n = read (reverse up) - read up
  where up = sort (digitsOf n)

steps :: Int -> Maybe Int
steps = go 0
  where
    go k 6174 = Just k
    go k n
      | length (nub (digitsOf n)) == 1 = Nothing
      | otherwise = go (k + 1) (step n)
