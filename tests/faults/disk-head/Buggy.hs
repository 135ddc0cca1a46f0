module DiskHead where

import Data.List (sort, partition)

travel :: Int -> [Int] -> Int
travel start order = sum (zipWith gap (start : order) order)
  where gap a b = abs (a - b)

sweep :: Int -> [Int] -> [Int]
sweep start reqs = ahead ++ reverse behind
  where (ahead, behind) = partition (> start) (sort reqs)

circular :: Int -> [Int] -> [Int]
circular start reqs = dropWhile (< start) s ++ takeWhile (< start) s
  where s = sort reqs

saving :: Int -> [Int] -> Int
saving start reqs = travel start reqs - travel start (sweep start reqs)
