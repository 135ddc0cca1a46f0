module SudokuCheck where

import Data.List (nub, transpose)

type Grid = [[Int]]

chunks :: Int -> [a] -> [[a]]
chunks _ [] = []
chunks n xs = take n xs : chunks n (drop n xs)

boxes :: Grid -> [[Int]]
boxes = map concat . concatMap transpose . chunks 2 . map (chunks 2)

distinct :: [Int] -> Bool
distinct xs = nub xs == xs

consistent :: Grid -> Bool
consistent g = all (distinct . filter (/= 0)) (g ++ transpose g ++ boxes g)

check :: String -> String
check s
  | not (consistent g) = "clash"
  | any (elem 0) g = "open"
  | otherwise = "solved"
  where g = map (map (\c -> read [c])) (words s)
