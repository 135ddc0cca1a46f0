module NonogramClues where

import Data.List (group, transpose)

clue :: String -> [Int]
clue line = [length g | g <- group line, head g == '#']

clues :: [String] -> ([[Int]], [[Int]])
clues rows = (map clue rows, map clue (transpose rows))

candidates :: Int -> [Int] -> [String]
candidates n c = filter ((== c) . clue) (sequence (replicate n "#."))

deduce :: Int -> [Int] -> String
deduce n c = map settle (transpose (candidates n c))
  where
    settle cs
      | all (== '#') cs = '#'
      | any (== '.') cs = '.'
      | otherwise = '?'
