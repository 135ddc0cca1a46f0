module Peano where

data Nat = Z | S Nat deriving (Eq, Ord, Show)

foldNat :: (a -> a) -> a -> Nat -> a
foldNat _ zero Z = zero
foldNat next zero (S k) = next (foldNat next zero k)

fromInt :: Int -> Nat
fromInt k = iterate S Z !! max 0 k

instance Num Nat where
  a + b = foldNat S b a
  a * b = foldNat (b +) Z a
  a - b = fromInt (toInt a - toInt b)
  abs a = a
  signum = foldNat (const (S Z)) Z
  fromInteger = fromInt . fromInteger

toInt :: Nat -> Int
toInt = foldNat succ 0

divide :: Nat -> Nat -> (Nat, Nat)
divide _ Z = error "division by zero"
divide a b = (fromInt (toInt a `div` toInt b), fromInt (toInt a `mod` toInt b))

average :: [Nat] -> Maybe Int
average values
  | null values = Nothing
  | otherwise = Just (sum (map toInt values) `div` length values)
