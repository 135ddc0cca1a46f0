module InvertedIndex where

import Data.Char (isAlpha, toLower)
import Data.List
import qualified Data.Map as Map

type Index = Map.Map String [Int]

tokens :: String -> [String]
tokens = words . map (\c -> if isAlpha c then toLower c else ' ')

keywords :: String -> [String]
keywords = filter (`notElem` ["a", "the", "of"]) . tokens

buildIndex :: [String] -> Index
buildIndex pages =
  Map.fromListWith (flip (++)) [(w, [n]) | (n, page) <- zip [1 ..] pages, w <- keywords page]

pagesOf :: Index -> String -> [Int]
pagesOf index w = Map.findWithDefault [] w index

search :: [String] -> String -> [Int]
search pages query = case keywords query of
  [] -> []
  ws -> foldr1 intersect (map (pagesOf (buildIndex pages)) ws)

book :: [String]
book = ["The cat sat.", "Dog eat dog", "A cat, a dog", "Rain, rain, go", "go cat go"]
