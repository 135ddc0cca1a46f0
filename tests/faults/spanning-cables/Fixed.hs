module Cables where

import Data.List (sortOn, nub)
import qualified Data.Map as Map

type Cable = (Char, Char, Int)

cost :: Cable -> Int
cost (_, _, w) = w

towns :: [Cable] -> String
towns cs = nub (concat [[a, b] | (a, b, _) <- cs])

cheapest :: [Cable] -> [Cable]
cheapest cs = go (Map.fromList (zip (towns cs) [0 :: Int ..])) (sortOn cost cs)
  where
    go _ [] = []
    go groups (c@(a, b, _) : rest)
      | ga == gb = go groups rest
      | otherwise = c : go merged rest
      where
        ga = groups Map.! a
        gb = groups Map.! b
        merged = Map.map (\g -> if g == gb then ga else g) groups

budget :: [Cable] -> Int
budget = sum . map cost . cheapest
