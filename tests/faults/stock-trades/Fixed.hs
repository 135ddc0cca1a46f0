module StockTrades where

changes :: [Int] -> [Int]
changes ps = zipWith (-) (drop 1 ps) ps

manyTrades :: [Int] -> Int
manyTrades = sum . filter (> 0) . changes

oneTrade :: [Int] -> Int
oneTrade [] = 0
oneTrade ps = maximum (zipWith (-) ps cheapest)
  where cheapest = scanl1 min ps

advice :: Int -> [Int] -> String
advice fee ps
  | oneTrade ps <= fee              = "wait"
  | manyTrades ps > oneTrade ps + fee = "trade"
  | otherwise                       = "hold"
