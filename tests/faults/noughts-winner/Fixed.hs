module NoughtsWinner where

import Data.List (transpose)

type Grid = [String]

diagonal :: Grid -> String
diagonal g = zipWith (!!) g [0 ..]

triples :: Grid -> [String]
triples g = g ++ transpose g ++ [diagonal g, diagonal (reverse g)]

wins :: Char -> Grid -> Bool
wins p = any (all (== p)) . triples

status :: Grid -> String
status g
  | wins 'X' g = "X"
  | wins 'O' g = "O"
  | any ('.' `elem`) g = "playing"
  | otherwise = "draw"
