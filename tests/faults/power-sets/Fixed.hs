module PowerSets where

subsets :: [a] -> [[a]]
subsets [] = [[]]
subsets (x : xs) = map (x :) rest ++ rest
  where rest = subsets xs

-- The ways to choose k items, in order.
combinations :: Int -> [a] -> [[a]]
combinations 0 _ = [[]]
combinations _ [] = []
combinations 1 xs = map (: []) xs
combinations k (x : xs) = map (x :) (combinations (k - 1) xs) ++ combinations k xs

summingTo :: Int -> [Int] -> [[Int]]
summingTo n = filter ((== n) . sum) . subsets

teams :: Int -> Char -> String -> [String]
teams k captain others = map (captain :) (combinations (k - 1) others)

pascalRow :: Int -> [Int]
pascalRow n = [length (combinations k [1 .. n]) | k <- [0 .. n]]

handshakes :: String -> Int
handshakes guests = length pairs
  where pairs = combinations 2 guests
