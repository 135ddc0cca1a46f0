module MaxSubarray where

changes :: [Int] -> [Int]
changes ps = zipWith (-) (tail ps) ps

bestRun :: [Int] -> Int
bestRun (x:xs) = go x x xs
  where
    go _ best [] = best
    go here best (y:ys) =
      let here' = max y (here + y)
      in go here' (max best here') ys

bestTrade :: [Int] -> Maybe Int
bestTrade ps
  | length ps < 2 = Nothing
  | otherwise = Just (bestRun (changes ps))
