module ShelfLabels where

import Data.Char (toUpper)
import Data.List (sort)

data Shelf = Shelf { number :: Int, firstLetter :: Char, lastLetter :: Char }

shelves :: [Shelf]
shelves = [Shelf 1 'A' 'H', Shelf 2 'I' 'Q', Shelf 3 'R' 'Z']

sortKey :: String -> String
sortKey title = case words (map toUpper title) of
  "THE" : rest@(_ : _) -> unwords rest
  ws -> unwords ws

belongs :: Char -> Shelf -> Bool
belongs c s = c >= firstLetter s && c <= lastLetter s

shelfOf :: String -> Maybe Int
shelfOf title = case sortKey title of
  [] -> Nothing
  c : _ -> case filter (belongs c) shelves of
    [] -> Nothing
    s : _ -> Just (number s)

contents :: Int -> [String] -> [String]
contents n titles = sort [sortKey t | t <- titles, shelfOf t == Just n]
