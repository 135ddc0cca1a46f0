module BirthdayOdds where

falling :: Integer -> Int -> Integer
falling n k = product (take k [n, n - 1 ..])

outcomes :: Int -> Int -> Integer
outcomes days people = toInteger days ^ people

clashPercent :: Int -> Int -> Integer
clashPercent days people = 100 * (total - distinct) `div` total
  where
    total = outcomes days people
    distinct = falling (toInteger days) people

table :: Int -> [Int] -> [(Int, Integer)]
table days sizes = [(k, clashPercent days k) | k <- sizes]
