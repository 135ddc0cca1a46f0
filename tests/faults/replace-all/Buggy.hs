module ReplaceAll where

import Data.List (isPrefixOf)

type Rule = (String, String)

replace :: Rule -> String -> String
replace _ [] = []
replace rule@(old, new) text@(c : cs)
  | old `isPrefixOf` text = replace rule (new ++ rest)
  | otherwise = c : replace rule cs
  where rest = drop (length old) text

applyRules :: [Rule] -> String -> String
applyRules rules text = foldl (flip replace) text rules

americanise :: String -> String
americanise = applyRules [("our", "or"), ("ise", "ize")]

escapeName :: String -> String
escapeName s = "<" ++ applyRules [("%", "%%"), (" ", "_")] s ++ ">"

growth :: [Rule] -> String -> Int
growth rules text = length after - length text
  where after = applyRules rules text
