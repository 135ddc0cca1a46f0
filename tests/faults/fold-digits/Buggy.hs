module FoldDigits where

import Data.Char (digitToInt, isHexDigit)

digitsIn :: Int -> String -> Maybe [Int]
digitsIn base s
  | null s || not (all isHexDigit s) = Nothing
  | all (< base) ds = Just ds
  | otherwise = Nothing
  where ds = map digitToInt s

horner :: Int -> [Int] -> Int
horner base = foldr step 0
  where step acc d = acc * base + d

unsigned :: String -> Maybe Int
unsigned ('0' : 'x' : s) = inBase 16 s
unsigned ('0' : 'b' : s) = inBase 2 s
unsigned s = inBase 10 s

inBase :: Int -> String -> Maybe Int
inBase base = fmap (horner base) . digitsIn base

literal :: String -> Maybe Int
literal ('-' : s) = negate <$> unsigned s
literal s = unsigned s
