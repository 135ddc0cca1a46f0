module KnapsackRows where

import Data.Array

data Item = Item { weight :: Int, worth :: Int }

extend :: Array Int Int -> Item -> Array Int Int
extend prev it = listArray (bounds prev) (map best (indices prev))
  where
    best c
      | weight it > c = prev ! c
      | otherwise = max (prev ! c) (worth it + prev ! (c - weight it))

knapsack :: Int -> [(Int, Int)] -> Int
knapsack cap = (! cap) . foldl extend start . map (uncurry Item)
  where start = listArray (0, cap) (repeat 0)
