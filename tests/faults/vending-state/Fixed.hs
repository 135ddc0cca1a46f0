module VendingState where

import Control.Monad.State

data Machine = Machine { credit :: Int, stock :: Int, takings :: Int }
data Event = Coin Int | Buy | Refund

price :: Int
price = 60

handle :: Event -> State Machine String
handle (Coin c) = do
  modify (\m -> m { credit = credit m + c })
  return "ok"
handle Refund = do
  c <- gets credit
  modify (\m -> m { credit = 0 })
  return (show c)
handle Buy = do
  Machine c s t <- get
  if s == 0 then return "empty"
  else if c < price then return "more"
  else do
    put (Machine (c - price) (s - 1) (t + price))
    return "can"

session :: [Event] -> ([String], Int)
session es = fmap takings (runState (mapM handle es) (Machine 0 2 0))
