module PolynomialShow where

import Data.List (intercalate)

newtype Poly = Poly [Int]

instance Show Poly where
  show p = case terms p of
    [] -> "0"
    ts -> intercalate " + " (map showTerm ts)

terms :: Poly -> [(Int, Int)]
terms (Poly cs) = reverse (zip cs [0 ..])

showTerm :: (Int, Int) -> String
showTerm (c, 0) = show c
showTerm (1, e) = power e
showTerm (c, e) = show c ++ power e

power :: Int -> String
power 1 = "x"
power e = "x^" ++ show e

derive :: Poly -> Poly
derive (Poly cs) = Poly (zipWith (*) [1 ..] (drop 1 cs))

valueAt :: Int -> Poly -> Int
valueAt x p = sum [c * x ^ e | (c, e) <- terms p]
