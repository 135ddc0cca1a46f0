module StemLeaf where

import Data.List (sort)

split :: Int -> (Int, Int)
split n = n `divMod` 10

plot :: [Int] -> [(Int, [Int])]
plot [] = []
plot xs = [(s, leaves s) | s <- [low .. high]]
  where
    ordered = sort xs
    low = fst (split (head ordered))
    high = fst (split (last xs))
    leaves s = [l | (t, l) <- map split ordered, t == s]

render :: [Int] -> [String]
render = map row . plot
  where row (s, ls) = show s ++ "|" ++ concatMap show ls
