module ExchangeDesk where

import Data.Maybe (mapMaybe)

type Currency = String

rates :: [(Currency, Int)]
rates = [("gbp", 100), ("eur", 120), ("usd", 150), ("jpy", 16000)]

convert :: Currency -> Currency -> Int -> Maybe Int
convert from to amount = do
  a <- lookup from rates
  b <- lookup to rates
  return (amount * b `div` a)

lessCommission :: Int -> Maybe Int
lessCommission amount
  | amount <= 5 = Nothing
  | amount >= 500 = Just amount
  | otherwise = Just (amount - 5)

exchange :: Currency -> Currency -> Int -> Maybe Int
exchange from to amount = lessCommission amount >>= convert from to

wallet :: Currency -> [(Currency, Int)] -> Int
wallet to = sum . mapMaybe (\(from, amount) -> exchange from to amount)
