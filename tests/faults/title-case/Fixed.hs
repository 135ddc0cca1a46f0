module TitleCase where

import Data.Char

minor :: [String]
minor = ["a", "an", "the", "of", "and", "in"]

capitalise :: String -> String
capitalise [] = []
capitalise (c:cs) = toUpper c : map toLower cs

fixWord w
  | lowered `elem` minor = lowered
  | otherwise            = capitalise w
  where lowered = map toLower w

title :: String -> String
title s = case words s of
  []     -> ""
  (w:ws) -> unwords (capitalise w : map fixWord ws)
