module PhoneKeypad where

import Data.Char (toLower)
import Data.List (elemIndex)

keys :: [(Char, String)]
keys = zip ['2' .. '9'] (words "abc def ghi jkl mno pqrs tuv wxyz") ++ [('0', " ")]

presses :: Char -> String
presses symbol = search keys
  where
    search [] = ""
    search ((digit, group) : others) = case elemIndex (toLower symbol) group of
      Just place -> replicate (place + 1) digit
      Nothing -> search others

typed :: String -> [String]
typed message = [run | symbol <- message, let run = presses symbol, run /= ""]

keyOf :: Char -> String
keyOf = take 1 . presses

sameKeys :: String -> String -> Bool
sameKeys one two = map head (typed one) == map head (typed two)
