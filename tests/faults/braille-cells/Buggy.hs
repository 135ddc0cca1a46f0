module BrailleCells where

import Data.Char

data Cell = Letter Char | Capital | Number | Blank
  deriving (Eq, Show)

digitCell :: Char -> Cell
digitCell d = Letter ("jabcdefghi" !! digitToInt d)

cells :: String -> [Cell]
cells = go False
  where
    go _ [] = []
    go numeric (c:cs)
      | isDigit c = [Number | not numeric] ++ digitCell c : go True cs
      | isUpper c = Capital : Letter (toLower c) : go False cs
      | isLower c = Letter c : go False cs
      | otherwise = Blank : go numeric cs

width :: String -> Int
width = length . cells
