module GiftMatching where

import Data.List (nub, sort)

type Draw = [(Char, Char)]

givers, receivers :: Draw -> String
givers = map fst
receivers = map snd

distinct xs = nub xs == xs

allowed :: [(Char, Char)] -> (Char, Char) -> Bool
allowed couples (a, b) = a /= b && (a, b) `notElem` couples && (b, a) `notElem` couples

validDraw :: String -> [(Char, Char)] -> Draw -> Bool
validDraw people couples draw = and
  [ sort (givers draw) == sort people
  , all (`elem` people) (receivers draw)
  , distinct (receivers draw)
  , all (allowed couples) draw ]
