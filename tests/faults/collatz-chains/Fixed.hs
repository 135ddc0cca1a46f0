module CollatzChains where

next :: Int -> Int
next n
  | even n    = n `div` 2
  | otherwise = 3 * n + 1

chain :: Int -> [Int]
chain 1 = [1]
chain n = n : chain (next n)

peak = maximum . chain

-- smallest start in the range with the longest chain
longest :: Int -> Int -> (Int, Int)
longest lo hi = foldl better (lo, 0) [(n, length (chain n)) | n <- [lo .. hi]]
  where
    better (a, la) (b, lb)
      | lb > la = (b, lb)
      | otherwise = (a, la)
