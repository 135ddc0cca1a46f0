module WolframRules where

bit :: Int -> Int -> Int
bit rule k = (rule `div` 2 ^ k) `mod` 2

step :: Int -> [Int] -> [Int]
step rule cells = zipWith3 update lefts cells rights
  where
    lefts  = 0 : cells
    rights = drop 1 cells ++ [0]
    update a b c = bit rule (4 * a + 2 * b + c)

draw = map (\c -> if c == 1 then '#' else '.')

history :: Int -> Int -> [Int] -> [String]
history rule n = map draw . take n . iterate (step rule)
