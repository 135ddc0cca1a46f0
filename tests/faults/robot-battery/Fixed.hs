module RobotBattery where

import Control.Monad (foldM, when)

data Robot = Robot { position :: Int, charge :: Int } deriving (Eq, Show)
data Order = Go Int | Recharge | Lift Int

cost :: Order -> Int
cost (Go d) = abs d
cost (Lift kg) = 2 * kg
cost Recharge = 0

spend :: Order -> Robot -> Robot
spend o r = r { charge = charge r - cost o }

obey :: Robot -> Order -> Either String Robot
obey r Recharge
  | position r == 0 = Right r { charge = 10 }
  | otherwise = Left "no socket"
obey r o@(Lift _) = do
  when (cost o > charge r) (Left "flat")
  return (spend o r)
obey r o@(Go d) = do
  when (abs (position r + d) > 8) (Left "wall")
  when (cost o > charge r) (Left "flat")
  return (spend o r) { position = position r + d }

mission :: [Order] -> Either String Robot
mission = foldM obey (Robot 0 10)
