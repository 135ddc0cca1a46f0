module MaxSubarray where

import Data.List (tails)

changes :: [Int] -> [Int]
changes (today : tomorrow : later) = tomorrow - today : changes (tomorrow : later)
changes [_] = []
changes [] = error "no prices"

bestRun :: [Int] -> Int
bestRun [] = error "no days"
bestRun gains = maximum (concatMap (scanl1 (+)) (tails gains))

bestTrade :: [Int] -> Maybe Int
bestTrade prices = case [sell - buy | buy : later <- tails prices, sell <- later] of
  [] -> Nothing
  profits -> Just (maximum profits)
