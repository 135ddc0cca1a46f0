module Lift where

import Data.List (nub, partition, sort)

data Heading = Up | Down deriving (Eq, Show)
data Lift = Lift { level :: Int, heading :: Heading }

stops :: Lift -> [Int] -> [Int]
stops lift calls = case heading lift of
  Up -> higher ++ reverse lower
  Down -> reverse lower ++ higher
  where
    (lower, higher) = partition (< level lift) wanted
    wanted = sort (nub (filter (/= level lift) calls))

travelled :: Int -> [Int] -> Int
travelled from route = sum (map abs (zipWith (-) (from : route) route))

seconds :: Lift -> [Int] -> Int
seconds lift calls = 2 * travelled (level lift) route + 10 * length route
  where route = stops lift calls
