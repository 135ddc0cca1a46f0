module CommonSubsequence where

import Data.List (maximumBy)
import Data.Ord (comparing)

longer :: [a] -> [a] -> [a]
longer xs ys = if length xs >= length ys then xs else ys

lcs :: String -> String -> String
lcs [] _ = []
lcs _ [] = []
lcs (x : xs) (y : ys)
  | x == y = x : lcs xs ys
  | otherwise = longer (lcs xs ys) (lcs xs (y : ys))

similarity :: String -> String -> Int
similarity a b
  | null a && null b = 100
  | otherwise = 200 * length (lcs a b) `div` (length a + length b)

closest :: String -> [String] -> Maybe String
closest _ [] = Nothing
closest w ws = Just (maximumBy (comparing (similarity w)) ws)

deletions :: String -> String -> Int
deletions a b = length a - length (lcs a b)
