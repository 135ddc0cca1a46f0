module SensorStats where

import Data.List (genericLength, tails)

average :: [Double] -> Double
average [] = error "no readings"
average values = sum values / genericLength values

mean :: [Int] -> Double
mean = average . map fromIntegral

windows :: Int -> [a] -> [[a]]
windows width readings
  | width < 1 = error "the window must hold a reading"
  | otherwise = filter ((== width) . length) (map (take width) (tails readings))

smooth :: Int -> [Int] -> [Double]
smooth width readings = [mean part | part <- windows width readings]

variance :: [Int] -> Double
variance readings = average (map (square . subtract (mean readings) . fromIntegral) readings)
  where square d = d * d
