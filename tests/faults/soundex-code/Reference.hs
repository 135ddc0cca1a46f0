module SoundexCode where

import Data.Char (toUpper, isAlpha)

code :: Char -> Char
code letter = head ([d | (d, sounds) <- zip ['1' ..] classes, letter `elem` sounds] ++ "0")
  where classes = ["BFPV", "CGJKQSXZ", "DT", "L", "MN", "R"]

clean :: String -> String
clean text = [toUpper x | x <- text, isAlpha x]

digits :: String -> String
digits = scan '0'
  where
    scan _ [] = []
    scan previous (x : xs)
      | code x == previous || code x == '0' = scan (code x) xs
      | otherwise = code x : scan (code x) xs

soundex :: String -> String
soundex surname
  | null letters = ""
  | otherwise = head letters : take 3 (digits (tail letters) ++ repeat '0')
  where letters = clean surname
