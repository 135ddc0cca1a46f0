module HaikuMetre where

import Data.Char
import Data.List (groupBy)
import Data.Function (on)

vowel :: Char -> Bool
vowel = (`elem` "aeiouy")

clean :: String -> String
clean = map toLower . filter isAlpha

syllables :: String -> Int
syllables raw = max 1 (groups - silent)
  where
    w = clean raw
    groups = length . filter (vowel . head) $ groupBy ((==) `on` vowel) w
    silent = case reverse w of
      ('e':c:_) | c /= 'l' && not (vowel c) -> 1
      _ -> 0

metre :: String -> [Int]
metre = map (sum . map syllables . words) . lines
