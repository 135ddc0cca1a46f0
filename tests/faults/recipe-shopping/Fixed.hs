module Recipes where

import qualified Data.Map as Map

data Recipe = Recipe { serves :: Int, needs :: [(String, Int)] }

forGuests :: Int -> Recipe -> [(String, Int)]
forGuests n r = [(item, q * batches) | (item, q) <- needs r]
  where batches = (n + serves r - 1) `div` serves r

required :: Int -> [Recipe] -> Map.Map String Int
required n = Map.fromListWith (+) . concatMap (forGuests n)

shopping :: Int -> [Recipe] -> [(String, Int)] -> [(String, Int)]
shopping n menu pantry =
  [ (item, q - have)
  | (item, q) <- Map.toList (required n menu)
  , let have = sum [k | (i, k) <- pantry, i == item]
  , have < q ]

pancakes, omelette :: Recipe
pancakes = Recipe 4 [("egg", 2), ("flour", 200)]
omelette = Recipe 1 [("egg", 3)]
