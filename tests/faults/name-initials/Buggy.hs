module NameInitials where

import Data.Char (toLower, toUpper)
import Data.List (sortOn)

particles :: [String]
particles = ["van", "de", "von"]

capitalise :: String -> String
capitalise [] = []
capitalise (c : cs) = toUpper c : cs

tidyWord :: String -> String
tidyWord w
  | lower `elem` particles = lower
  | otherwise = capitalise w
  where lower = map toLower w

tidy :: String -> [String]
tidy = map tidyWord . words

badge :: String -> String
badge full = case tidy full of
  [] -> ""
  parts -> unwords (map initial (init parts) ++ [last parts])
  where initial w = if w `elem` particles then w else take 1 w ++ "."

register :: [String] -> [String]
register = map badge . sortOn (last . tidy)
