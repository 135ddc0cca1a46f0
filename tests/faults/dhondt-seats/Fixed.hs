module DhondtSeats where

import Data.List (sortBy)

type Party = (String, Int)

quotients :: Int -> Party -> [(Double, String)]
quotients seats (name, votes) =
  [(fromIntegral votes / fromIntegral d, name) | d <- [1 .. seats]]

winners :: Int -> [Party] -> [String]
winners seats = map snd . take seats . sortBy higher . concatMap (quotients seats)
  where higher a b = compare (fst b) (fst a)

allocate :: Int -> [Party] -> [Int]
allocate seats ps = [count n | (n, _) <- ps]
  where count n = length (filter (== n) (winners seats ps))
