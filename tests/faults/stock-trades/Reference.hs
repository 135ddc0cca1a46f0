module StockTrades where

changes :: [Int] -> [Int]
changes (today : later@(tomorrow : _)) = tomorrow - today : changes later
changes _ = []

manyTrades :: [Int] -> Int
manyTrades prices = foldr (\step total -> max 0 step + total) 0 (changes prices)

oneTrade :: [Int] -> Int
oneTrade [] = 0
oneTrade (buy : later) = max (maximum (buy : later) - buy) (oneTrade later)

advice :: Int -> [Int] -> String
advice cost prices =
  if single > cost
    then if manyTrades prices - cost <= single then "hold" else "trade"
    else "wait"
  where single = oneTrade prices
