module QueueWaits where

data Customer = Customer { arrives :: Int, needs :: Int }

customers :: [(Int, Int)] -> [Customer]
customers = map (uncurry Customer)

starts :: Int -> [Customer] -> [Int]
starts _ [] = []
starts free (c : cs) = begin : starts (begin + needs c) cs
  where begin = max free (arrives c)

waits :: [Customer] -> [Int]
waits [] = []
waits cs = zipWith (-) (starts (arrives (head cs)) cs) (map arrives cs)

longestWait :: [Customer] -> Int
longestWait = foldr max 0 . waits

complaints :: Int -> [Customer] -> Int
complaints patience = length . filter (> patience) . waits

workload :: [Customer] -> Int
workload cs = sum [needs c | c <- cs]

totalWait :: [Customer] -> Int
totalWait = sum . waits
