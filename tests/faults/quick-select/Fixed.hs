module QuickSelect where

type Runner = (String, Int)

quicksort :: [Int] -> [Int]
quicksort [] = []
quicksort (p : xs) = quicksort smaller ++ [p] ++ filter (== p) xs ++ quicksort larger
  where
    smaller = [x | x <- xs, x < p]
    larger = [x | x <- xs, x > p]

kth :: Int -> [Int] -> Maybe Int
kth k xs
  | k < 1 || k > length sorted = Nothing
  | otherwise = Just (sorted !! (k - 1))
  where sorted = quicksort xs

cutOff :: Int -> [Runner] -> Maybe Int
cutOff places = kth places . map snd

qualifiers :: Int -> [Runner] -> [String]
qualifiers places rs = case cutOff places rs of
  Nothing -> map fst rs
  Just limit -> [name | (name, time) <- rs, time <= limit]

heat :: [Int] -> [Runner]
heat = zip (words "ann bob cat dan eve")
