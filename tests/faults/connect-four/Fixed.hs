module ConnectFour where

import Data.List (isInfixOf, transpose)

type Board = [String]

dropPiece :: Board -> (Char, Int) -> Board
dropPiece b (p, c) = [if i == c then col ++ [p] else col | (i, col) <- zip [0 ..] b]

playAll :: [Int] -> Board
playAll = foldl dropPiece (replicate 5 "") . zip (cycle "XO")

padded :: Board -> Board
padded = map (take 5 . (++ repeat '.'))

diagonals :: Board -> [String]
diagonals b = transpose [replicate (5 - i) '.' ++ col ++ replicate i '.' | (i, col) <- zip [0 ..] b]

allLines :: Board -> [String]
allLines b = full ++ transpose full ++ diagonals full ++ diagonals (reverse full)
  where full = padded b

winner :: Board -> Maybe Char
winner b = case [p | p <- "XO", any (replicate 4 p `isInfixOf`) (allLines b)] of
  [] -> Nothing
  p : _ -> Just p
