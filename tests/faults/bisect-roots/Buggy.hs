module BisectRoots where

search :: (Int -> Bool) -> Int -> Int -> Int
search ok lo hi
  | lo >= hi = lo
  | ok mid = search ok mid hi
  | otherwise = search ok lo (mid - 1)
  where mid = (lo + hi) `div` 2

squareRoot :: Int -> Int
squareRoot n = search (\r -> r * r <= n) 0 n

isSquare :: Int -> Bool
isSquare n = n >= 0 && squareRoot n ^ 2 == n

pieces :: Int -> [Int] -> Int
pieces size ropes = sum [r `div` size | r <- ropes]

longestCut :: Int -> [Int] -> Maybe Int
longestCut wanted ropes
  | sum ropes < wanted = Nothing
  | otherwise = Just (search enough 1 (maximum ropes))
  where enough size = pieces size ropes >= wanted

offcuts :: Int -> [Int] -> Int
offcuts size ropes = sum ropes - size * pieces size ropes
