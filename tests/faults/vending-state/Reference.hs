module VendingState where

import Control.Monad.State

data Machine = Machine { credit :: Int, stock :: Int, takings :: Int }
data Event = Coin Int | Buy | Refund

price :: Int
price = 60

react :: Event -> Machine -> (String, Machine)
react (Coin value) (Machine paid cans till) = ("ok", Machine (paid + value) cans till)
react Refund (Machine paid cans till) = (show paid, Machine 0 cans till)
react Buy box
  | stock box == 0 = ("empty", box)
  | credit box >= price = ("can", box { credit = credit box - price, stock = stock box - 1, takings = takings box + price })
  | otherwise = ("more", box)

handle :: Event -> State Machine String
handle = state . react

session :: [Event] -> ([String], Int)
session = loop (Machine 0 2 0)
  where
    loop box [] = ([], takings box)
    loop box (event : later) =
      let (answer, box') = react event box
          (answers, till) = loop box' later
      in (answer : answers, till)
