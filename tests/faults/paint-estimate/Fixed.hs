module Paint where

data Wall = Wall { width :: Double, height :: Double, openings :: [(Double, Double)] }

surface :: Wall -> Double
surface w = width w * height w - sum [a * b | (a, b) <- openings w]

litres :: Int -> [Wall] -> Double
litres coats walls = fromIntegral coats * sum (map surface walls) / coverage
  where coverage = 8

tins :: Double -> Int
tins amount = ceiling (amount / 2.5)

price :: Int -> Int
price n
  | n >= 4 = n * 18
  | otherwise = n * 20

quote :: Int -> [Wall] -> Int
quote coats = price . tins . litres coats
