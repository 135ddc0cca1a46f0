module ModularPower where

import Data.Char (chr, ord)

powMod :: Int -> Int -> Int -> Int
powMod b e m = go b e `mod` m
  where
    go _ 0 = 1
    go x k
      | even k = go (x * x `mod` m) (k `div` 2)
      | otherwise = x * go x (k - 1) `mod` m

inverse :: Int -> Int -> Int
inverse e phi = head [d | d <- [1 .. phi], d * e `mod` phi == 1]

encrypt :: (Int, Int) -> String -> [Int]
encrypt (e, n) = map (\c -> powMod (ord c) e n)

decrypt :: Int -> Int -> Int -> [Int] -> String
decrypt p q e = map (\x -> chr (powMod x d (p * q)))
  where d = inverse e ((p - 1) * (q - 1))

fermat :: Int -> Bool
fermat n = n > 1 && and [powMod a (n - 1) n == 1 | a <- [2, 3], a < n]

roundTrip :: String -> String
roundTrip = decrypt 11 13 7 . encrypt (7, 143)
