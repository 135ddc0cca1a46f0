module TrieLookup where

import qualified Data.Map as M
import Data.List (isPrefixOf)

data Trie = Trie { final :: Bool, kids :: M.Map Char Trie }

grow :: [String] -> Trie
grow names = Trie (any null names) (M.map grow (M.fromListWith (++) [(x, [xs]) | x : xs <- names]))

entries :: Trie -> [String]
entries (Trie ends branches) = if ends then "" : longer else longer
  where longer = concat (M.elems (M.mapWithKey (\x -> map (x :) . entries) branches))

complete :: [String] -> String -> [String]
complete names stem = entries (grow (filter (stem `isPrefixOf`) names))
