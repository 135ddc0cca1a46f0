module MuseumEntry where

data Visitor = Visitor { age :: Int, member :: Bool, student :: Bool }

price :: Visitor -> Int
price v
  | age v < 5 = 0
  | member v = 2
  | age v < 16 || student v = 6
  | age v >= 65 = 8
  | otherwise = 12

discount :: Int -> Int -> Int
discount heads cost = if heads >= 4 then cost - cost `div` 10 else cost

party :: [Visitor] -> Int
party vs = discount (length vs) (sum (map price vs))
