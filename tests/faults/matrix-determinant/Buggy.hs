module MatrixDeterminant where

import Data.List (transpose)

type Matrix = [[Int]]

dropAt :: Int -> [a] -> [a]
dropAt i xs = take i xs ++ drop (i + 1) xs

minor :: Int -> Int -> Matrix -> Matrix
minor i j = map (dropAt j) . dropAt i

det :: Matrix -> Int
det [[x]] = x
det [[a, b], [c, d]] = a * d - b * c
det m = sum [x * det (minor 0 j m) | (j, x) <- zip [0 ..] (head m)]

singular :: Matrix -> Bool
singular m = det m == 0

replaceColumn :: Int -> [Int] -> Matrix -> Matrix
replaceColumn j col m = transpose (take j cols ++ [col] ++ drop (j + 1) cols)
  where cols = transpose m

cramer :: Matrix -> [Int] -> Maybe [Int]
cramer m rhs
  | singular m = Nothing
  | otherwise = Just [det (replaceColumn j rhs m) `div` det m | j <- [0 .. length m - 1]]
