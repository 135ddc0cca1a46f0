module DiceDistribution where

import qualified Data.Map as Map

type Dist = Map.Map Int Int

die :: Int -> Dist
die sides = Map.fromList [(face, 1) | face <- [1 .. sides]]

combine :: Dist -> Dist -> Dist
combine a b = Map.fromList
  [ (x + y, m * n)
  | (x, m) <- Map.toList a
  , (y, n) <- Map.toList b ]

roll :: [Int] -> Dist
roll = foldr (combine . die) (Map.singleton 0 1)

ways :: Int -> [Int] -> Int
ways total = Map.findWithDefault 0 total . roll

chanceAtLeast :: Int -> [Int] -> Int
chanceAtLeast target dice = 100 * good `div` sum (Map.elems dist)
  where
    dist = roll dice
    good = sum [n | (total, n) <- Map.toList dist, total >= target]
