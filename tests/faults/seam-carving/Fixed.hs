module SeamCarving where

type Picture = [[Int]]

energyRow :: [Int] -> [Int]
energyRow row = zipWith (\a b -> abs (a - b)) (head row : row) (tail row ++ [last row])

neighbours :: [Int] -> [Int]
neighbours xs = zipWith3 least (head xs : xs) xs (tail xs ++ [last xs])
  where least a b c = min a (min b c)

cheapest :: [[Int]] -> Int
cheapest [] = 0
cheapest (r:rs) = minimum (foldl step r rs)
  where
    step costs row =
      let above = neighbours costs
      in zipWith (+) row above

seamCost :: Picture -> Int
seamCost = cheapest . map energyRow
