module TokenBucket where

import Data.List (mapAccumL)

data Bucket = Bucket { capacity :: Int, level :: Int, seen :: Int }

fresh :: Int -> Bucket
fresh n = Bucket n n 0

refill :: Int -> Bucket -> Bucket
refill now b = b { level = min (capacity b) (level b + gained) }
  where gained = now - seen b

request :: Bucket -> (Int, Int) -> (Bucket, Bool)
request old (now, cost)
  | cost <= level b = (b { level = level b - cost }, True)
  | otherwise = (b, False)
  where b = refill now old

admitted :: Int -> [(Int, Int)] -> [Bool]
admitted n = snd . mapAccumL request (fresh n)
