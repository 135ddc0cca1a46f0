module CaesarCrack where

import Data.Char
import Data.List (maximumBy)
import Data.Ord (comparing)

shift :: Int -> Char -> Char
shift n c
  | isLower c = chr (ord 'a' + (ord c - ord 'a' + n) `mod` 26)
  | otherwise = c

encipher :: Int -> String -> String
encipher n = map (shift n)

count :: Char -> String -> Int
count c = length . filter (== c)

commonest :: String -> Char
commonest text = maximumBy (comparing (`count` text)) (filter isLower text)

guessKey :: String -> Int
guessKey text
  | any isLower text = (ord (commonest text) - ord 'e') `mod` 26
  | otherwise = 0

crack :: String -> String
crack text = encipher (negate (guessKey text)) text
