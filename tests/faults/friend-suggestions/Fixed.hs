module FriendSuggestions where

import qualified Data.Map as Map
import qualified Data.Set as Set

type Network = Map.Map Char (Set.Set Char)

network :: [String] -> Network
network pairs = Map.fromListWith Set.union (concatMap both pairs)
  where both p = [(head p, Set.singleton (last p)), (last p, Set.singleton (head p))]

friends :: Network -> Char -> Set.Set Char
friends net p = Map.findWithDefault Set.empty p net

mutual :: Network -> Char -> Char -> String
mutual net a b = Set.toList (Set.intersection (friends net a) (friends net b))

secondRing :: Network -> Char -> Set.Set Char
secondRing net p = Set.unions (map (friends net) (Set.toList (friends net p)))

suggest :: Network -> Char -> [(Char, Int)]
suggest net p =
  [ (q, length (mutual net p q))
  | q <- Set.toList (secondRing net p)
  , q /= p
  , Set.notMember q (friends net p) ]

club :: Network
club = network ["ab", "bc", "cd", "ad", "de", "fg"]
