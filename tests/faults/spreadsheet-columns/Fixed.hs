module SpreadsheetColumns where

import Data.Char

columnNumber :: String -> Int
columnNumber = foldl (\n c -> n * 26 + ord c - ord 'A' + 1) 0

columnName :: Int -> String
columnName 0 = ""
columnName n = columnName rest ++ [letter]
  where
    rest   = (n - 1) `div` 26
    letter = chr (ord 'A' + (n - 1) `mod` 26)

parseRef ref = (columnNumber col, read row :: Int)
  where (col, row) = span isUpper ref

offset :: Int -> Int -> String -> String
offset dc dr ref = let (c, r) = parseRef ref in columnName (c + dc) ++ show (r + dr)
