-- | Removing repeats from a list in n log n time, lazily.
module Data.Containers.ListUtils where

import qualified Data.Set as Set

nubOrd :: Ord a => [a] -> [a]
nubOrd = nubOrdOn id

nubOrdOn :: Ord b => (a -> b) -> [a] -> [a]
nubOrdOn key = fresh Set.empty
  where
    fresh _ [] = []
    fresh seen (x : rest) =
      let k = key x in if Set.member k seen then fresh seen rest else x : fresh (Set.insert k seen) rest

nubInt :: [Int] -> [Int]
nubInt = nubOrd

nubIntOn :: (a -> Int) -> [a] -> [a]
nubIntOn = nubOrdOn
