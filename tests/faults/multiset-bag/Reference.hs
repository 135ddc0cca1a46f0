module Bag where

import qualified Data.Map as Map
import Data.List ((\\))

newtype Bag a = Bag (Map.Map a Int)

instance Ord a => Semigroup (Bag a) where
  one <> two = bag (items one ++ items two)

instance Ord a => Monoid (Bag a) where
  mempty = bag []

bag :: Ord a => [a] -> Bag a
bag = Bag . foldr (\e -> Map.insertWith (+) e 1) Map.empty

count :: Ord a => a -> Bag a -> Int
count e = length . filter (== e) . items

items :: Bag a -> [a]
items (Bag tally) = Map.foldrWithKey (\e copies rest -> replicate copies e ++ rest) [] tally

within :: Ord a => Bag a -> Bag a -> Bool
within small large = null (items small \\ items large)

canSpell :: String -> [String] -> Bool
canSpell target tiles = within (bag target) (bag (concat tiles))
