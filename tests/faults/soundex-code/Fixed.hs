module SoundexCode where

import Data.Char (toUpper, isAlpha)
import Data.List (group)

code :: Char -> Char
code c
  | c `elem` "BFPV"     = '1'
  | c `elem` "CGJKQSXZ" = '2'
  | c `elem` "DT"       = '3'
  | c == 'L'            = '4'
  | c `elem` "MN"       = '5'
  | c == 'R'            = '6'
  | otherwise           = '0'

clean = map toUpper . filter isAlpha

digits :: String -> String
digits = filter (/= '0') . map head . group . map code

soundex :: String -> String
soundex name = case clean name of
  []     -> ""
  (c:cs) -> take 4 (c : digits cs ++ "000")
