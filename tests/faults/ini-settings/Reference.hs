module Ini where

import Data.Char (isSpace)

data Line = Section String | Setting String String | Blank deriving (Eq, Show)

trim :: String -> String
trim = strip . strip
  where strip = reverse . dropWhile isSpace

before :: Char -> String -> String
before mark = fst . span (/= mark)

classify :: String -> Line
classify line
  | take 1 content == "[" = Section (before ']' (tail content))
  | '=' `elem` content = Setting (trim name) (trim (drop (length name + 1) content))
  | otherwise = Blank
  where
    content = trim (before ';' line)
    name = before '=' content

settings :: [String] -> [((String, String), String)]
settings file = [((heading, name), value) | (heading, Setting name value) <- zip headings parsed]
  where
    parsed = map classify file
    headings = scanl enter "" parsed
    enter _ (Section heading) = heading
    enter heading _ = heading

get :: String -> String -> [String] -> Maybe String
get heading name file = case [value | (place, value) <- settings file, place == (heading, name)] of
  [] -> Nothing
  values -> Just (last values)
