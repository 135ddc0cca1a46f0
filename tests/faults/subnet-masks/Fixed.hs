module SubnetMasks where

import Data.List (intercalate)

octets :: String -> [Int]
octets = map read . words . map (\c -> if c == '.' then ' ' else c)

toNumber :: String -> Int
toNumber = foldl (\acc o -> acc * 256 + o) 0 . octets

render :: Int -> String
render n = intercalate "." [show (n `div` 256 ^ k `mod` 256) | k <- [3, 2, 1, 0]]

blockSize prefix = 2 ^ (32 - prefix)

network :: String -> Int -> Int
network addr prefix = n - n `mod` blockSize prefix
  where n = toNumber addr

range addr prefix = (render lo, render (lo + blockSize prefix - 1))
  where lo = network addr prefix
