module Family where

import Data.List (nub, sort, intersect)

type Family = [(String, String)]

parents, children, siblings, ancestors :: Family -> String -> [String]
parents fam x = [p | (p, c) <- fam, c == x]
children fam x = [c | (p, c) <- fam, p == x]
siblings fam x = sort . nub . filter (/= x) . concatMap (children fam) $ parents fam x
ancestors fam x = sort (nub (ps ++ [g | p <- ps, g <- ancestors fam p]))
  where ps = parents fam x

related :: Family -> String -> String -> Bool
related fam a b = not (null (line a `intersect` line b))
  where line x = x : ancestors fam x

smiths :: Family
smiths =
  [ ("ann", "bob"), ("ann", "cat"), ("bob", "dan"), ("cat", "eve")
  , ("dan", "fay"), ("fay", "gus"), ("hal", "dan") ]
