module SlugMaker where

import Data.Char (isAlphaNum, toLower)
import Data.List (dropWhileEnd)

hyphenate :: Char -> Char
hyphenate c = if isAlphaNum c then toLower c else '-'

squeeze :: String -> String
squeeze ('-' : '-' : rest) = squeeze ('-' : rest)
squeeze (c : rest) = c : squeeze rest
squeeze [] = []

slug :: Int -> String -> String
slug limit =
  take limit
    . dropWhileEnd (== '-')
    . dropWhile (== '-')
    . squeeze
    . map hyphenate

unique :: [String] -> String -> String
unique taken s = head (filter (`notElem` taken) (s : [s ++ show n | n <- [2 :: Int ..]]))

slugs :: [String] -> [String]
slugs = foldl (\done title -> done ++ [unique done (slug 6 title)]) []
