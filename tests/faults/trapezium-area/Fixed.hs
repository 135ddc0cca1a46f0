module TrapeziumArea where

width :: Int -> Int -> Int -> Double
width a b n = fromIntegral (b - a) / fromIntegral n

samples :: Int -> Int -> Int -> [Double]
samples a b n = [fromIntegral a + fromIntegral i * width a b n | i <- [0 .. n]]

strips h ys = zipWith (\p q -> h * (p + q) / 2) ys (tail ys)

integrate :: (Double -> Double) -> Int -> Int -> Int -> Double
integrate f a b n
  | n <= 0    = 0
  | otherwise = sum (strips (width a b n) (map f (samples a b n)))

distance speed secs = integrate speed 0 secs 4
