module WordLengths where

import Data.Char

cleanWords :: String -> [String]
cleanWords = filter (not . null) . words

sentences :: String -> Int
sentences = max 1 . length . filter (== '.')

longWords :: String -> [String]
longWords text = [map toLower w | w <- cleanWords text, length w > 5]

wordsPerSentence :: String -> Int
wordsPerSentence text = length (cleanWords text) `div` sentences text

difficulty :: String -> Int
difficulty text
  | null ws = 0
  | otherwise = wordsPerSentence text + 100 * length (longWords text) `div` length ws
  where ws = cleanWords text

level :: String -> String
level text
  | difficulty text < 20 = "easy"
  | difficulty text < 45 = "medium"
  | otherwise = "hard"
