module Ini where

import Data.Char (isSpace)
import Data.List (dropWhileEnd)

data Line = Section String | Setting String String | Blank deriving (Eq, Show)

trim = dropWhileEnd isSpace . dropWhile isSpace

classify :: String -> Line
classify raw = case trim (takeWhile (/= ';') raw) of
  '[' : rest -> Section (takeWhile (/= ']') rest)
  text -> case break (== '=') text of
    (k, _ : v) -> Setting (trim k) (trim v)
    _ -> Blank

settings :: [String] -> [((String, String), String)]
settings = go "" . map classify
  where
    go _ [] = []
    go _ (Section s : ls) = go s ls
    go s (Setting k v : ls) = ((s, k), v) : go s ls
    go s (Blank : ls) = go s ls

get :: String -> String -> [String] -> Maybe String
get section key = lookup (section, key) . reverse . settings
