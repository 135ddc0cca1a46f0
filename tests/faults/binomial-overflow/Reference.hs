module BinomialOverflow where

factorial :: Int -> Integer
factorial m = if m <= 0 then 1 else toInteger m * factorial (m - 1)

row :: Int -> [Int]
row m
  | m < 0 = []
  | m == 0 = [1]
  | otherwise = let above = row (m - 1) in zipWith (+) (0 : above) (above ++ [0])

choose :: Int -> Int -> Int
choose m r = if 0 <= r && r <= m then row m !! r else 0

gridPaths :: Int -> Int -> Int
gridPaths across down = choose (across + down) down
