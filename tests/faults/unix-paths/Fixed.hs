module Paths where

import Data.List (intercalate)

segments :: String -> [String]
segments s = case break (== '/') s of
  (a, []) -> [a]
  (a, _ : rest) -> a : segments rest

absolute :: String -> Bool
absolute p = take 1 p == "/"

normalise :: String -> String
normalise path = finish . intercalate "/" . reverse . foldl visit [] . segments $ path
  where
    visit acc "" = acc
    visit acc "." = acc
    visit [] ".." = if absolute path then [] else [".."]
    visit (top : acc) ".." | top /= ".." = acc
    visit acc name = name : acc
    finish body
      | absolute path = '/' : body
      | null body = "."
      | otherwise = body

cd :: String -> String -> String
cd here there = normalise (if absolute there then there else here ++ "/" ++ there)
