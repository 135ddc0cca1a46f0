module StableMarriage where

import Data.List (sort)

type Prefs = [(Char, String)]

listOf :: Prefs -> Char -> String
listOf [] _ = []
listOf ((owner, ranking) : rest) person = if owner == person then ranking else listOf rest person

prefers :: Prefs -> Char -> Char -> Char -> Bool
prefers table judge one two
  | any (`notElem` ranking) [one, two] = error "every suitor must be ranked"
  | otherwise = one `elem` takeWhile (/= two) ranking
  where ranking = listOf table judge

match :: Prefs -> Prefs -> [(Char, Char)]
match suitors judges
  | any refused offers = match (map strike suitors) judges
  | otherwise = sort offers
  where
    offers = [(judge, suitor) | (suitor, judge : _) <- suitors]
    refused (judge, suitor) = or [prefers judges judge rival suitor | (j, rival) <- offers, j == judge, rival /= suitor]
    strike (suitor, judge : later) | refused (judge, suitor) = (suitor, later)
    strike entry = entry
