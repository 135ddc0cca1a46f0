module Adder where

type Bits = [Bool]

toBits :: Int -> Bits
toBits 0 = []
toBits n = odd n : toBits (n `div` 2)

fromBits :: Bits -> Int
fromBits = foldr (\b acc -> fromEnum b + 2 * acc) 0

fullAdder :: Bool -> Bool -> Bool -> (Bool, Bool)
fullAdder a b c = (half /= c, a && b || half && c)
  where half = a /= b

ripple :: Bool -> Bits -> Bits -> Bits
ripple True [] [] = [True]
ripple _ [] [] = []
ripple c [] ys = ripple c [False] ys
ripple c xs [] = ripple c xs [False]
ripple c (x : xs) (y : ys) = s : ripple c' xs ys
  where (s, c') = fullAdder x y c

plus :: Int -> Int -> Int
plus a b = fromBits (ripple False (toBits a) (toBits b))
