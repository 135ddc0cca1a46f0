module MedianMode where

import Data.List (group, sort)

middle :: [Int] -> [Int]
middle xs
  | odd n = [xs !! half]
  | otherwise = [xs !! (half - 1), xs !! half]
  where
    n = length xs
    half = n `div` 2

mean :: [Int] -> Double
mean xs = fromIntegral (sum xs) / fromIntegral (length xs)

median :: [Int] -> Double
median = mean . middle . sort

modes :: [Int] -> [Int]
modes xs = [head g | g <- groups, length g == most]
  where
    groups = group (sort xs)
    most = maximum (map length groups)

describe :: [Int] -> Maybe (Double, Double, [Int])
describe [] = Nothing
describe xs = Just (mean xs, median xs, modes xs)
