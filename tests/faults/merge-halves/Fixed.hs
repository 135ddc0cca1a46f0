module MergeHalves where

halve :: [a] -> ([a], [a])
halve xs = splitAt (length xs `div` 2) xs

merge :: [Int] -> [Int] -> [Int]
merge [] ys = ys
merge xs [] = xs
merge (x:xs) (y:ys)
  | x <= y = x : merge xs (y:ys)
  | otherwise = y : merge (x:xs) ys

msort :: [Int] -> [Int]
msort [] = []
msort [x] = [x]
msort xs = merge (msort l) (msort r)
  where (l, r) = halve xs

median :: [Int] -> Maybe Int
median [] = Nothing
median xs = Just (msort xs !! (length xs `div` 2))
