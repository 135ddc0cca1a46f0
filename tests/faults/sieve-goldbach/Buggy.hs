module SieveGoldbach where

import Data.Maybe (listToMaybe)

divides :: Int -> Int -> Bool
divides d n = n `mod` d == 0

isPrime :: Int -> Bool
isPrime n
  | n == 2 = True
  | otherwise = not (any (`divides` n) candidates)
  where candidates = takeWhile (\d -> d * d <= n) [2 ..]

primesBetween :: Int -> Int -> [Int]
primesBetween lo hi = filter isPrime [lo .. hi]

twins :: Int -> [(Int, Int)]
twins n = [(p, q) | (p, q) <- zip ps (drop 1 ps), q - p == 2]
  where ps = primesBetween 2 n

splits :: Int -> [(Int, Int)]
splits n = [(p, n - p) | p <- primesBetween 1 (n `div` 2), isPrime (n - p)]

goldbach :: Int -> Maybe (Int, Int)
goldbach n
  | odd n = Nothing
  | otherwise = listToMaybe (splits n)
