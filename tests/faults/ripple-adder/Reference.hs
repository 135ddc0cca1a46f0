module Adder where

import Data.List (mapAccumL)

type Bits = [Bool]

toBits :: Int -> Bits
toBits number
  | number < 0 = error "negative number"
  | otherwise = map odd (takeWhile (> 0) (iterate (`div` 2) number))

fromBits :: Bits -> Int
fromBits bits = sum [2 ^ place | (place, True) <- zip [0 :: Int ..] bits]

fullAdder :: Bool -> Bool -> Bool -> (Bool, Bool)
fullAdder p q carry = (odd ones, ones >= 2)
  where ones = length (filter id [p, q, carry])

ripple :: Bool -> Bits -> Bits -> Bits
ripple carryIn ps qs = total ++ [True | carryOut]
  where
    pad bits = take (max (length ps) (length qs)) (bits ++ repeat False)
    (carryOut, total) = mapAccumL column carryIn (zip (pad ps) (pad qs))
    column carry (p, q) = let (bit, next) = fullAdder p q carry in (next, bit)

plus :: Int -> Int -> Int
plus m n = fromBits $ ripple False (toBits m) (toBits n)
