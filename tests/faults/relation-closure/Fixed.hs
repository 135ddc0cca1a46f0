module RelationClosure where

import qualified Data.Set as Set

type Relation = Set.Set (Int, Int)

compose :: Relation -> Relation -> Relation
compose r s = Set.fromList [(a, d) | (a, b) <- Set.toList r, (c, d) <- Set.toList s, b == c]

transitive :: Relation -> Bool
transitive r = compose r r `Set.isSubsetOf` r

closure :: Relation -> Relation
closure r
  | transitive r = r
  | otherwise = closure (Set.union r (compose r r))

reachable :: [(Int, Int)] -> Int -> [Int]
reachable edges x = [b | (a, b) <- Set.toList (closure (Set.fromList edges)), a == x]

cyclic :: [(Int, Int)] -> Bool
cyclic edges = any (\x -> x `elem` reachable edges x) (map fst edges)

chain :: Int -> [(Int, Int)]
chain n = zip [1 .. n - 1] [2 ..]

ring :: Int -> [(Int, Int)]
ring n = (n, 1) : chain n
