module EloRatings where

import qualified Data.Map as M

expected :: Int -> Int -> Double
expected a b = 1 / (1 + 10 ** (fromIntegral (b - a) / 400))

adjust :: Int -> Int -> Double -> Int
adjust me them got = me + round (32 * (got - expected me them))

record table (p, q, result) = M.insert p newP (M.insert q newQ table)
  where
    rp = M.findWithDefault 1000 p table
    rq = M.findWithDefault 1000 q table
    other = 1 - result
    newP = adjust rp rq result
    newQ = adjust rq rp other

season :: [(Char, Char, Double)] -> [(Char, Int)]
season = M.toList . foldl record M.empty
