module CoinWays where

import Data.List (sortOn, tails)
import Data.Maybe (listToMaybe)

change :: [Int] -> Int -> [[Int]]
change coins amount
  | any (<= 0) coins = error "coins must be positive"
  | amount == 0 = [[]]
  | otherwise =
      [coin : way | usable@(coin : _) <- tails coins, coin <= amount, way <- change usable (amount - coin)]

fewest :: [Int] -> Int -> Maybe [Int]
fewest coins = listToMaybe . sortOn length . change coins
