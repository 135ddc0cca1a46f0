module CsvQuoting where

import Data.List (intercalate)

type Row = [String]

needsQuotes :: String -> Bool
needsQuotes field = ',' `elem` field

doubleQuotes :: String -> String
doubleQuotes [] = []
doubleQuotes ('"' : cs) = '"' : '"' : doubleQuotes cs
doubleQuotes (c : cs) = c : doubleQuotes cs

encodeField :: String -> String
encodeField field
  | needsQuotes field = "\"" ++ doubleQuotes field ++ "\""
  | otherwise = field

padRow :: Int -> Row -> Row
padRow n row = row ++ replicate (n - length row) ""

encodeRow :: Row -> String
encodeRow = intercalate "," . map encodeField

encodeTable :: [Row] -> [String]
encodeTable rows = map (encodeRow . padRow width) rows
  where width = maximum (0 : map length rows)
