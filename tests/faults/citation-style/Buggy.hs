module CitationStyle where

import Data.List (sortOn)

data Paper = Paper { authors :: [String], year :: Int }

surname :: String -> String
surname = last . words

names :: [String] -> String
names people = case map surname people of
  [] -> "Anon"
  [a] -> a
  (a:_) -> a ++ " et al."

cite :: Paper -> String
cite p = names (authors p) ++ " " ++ show (year p)

citeAll :: [Paper] -> [String]
citeAll = map cite . sortOn year
