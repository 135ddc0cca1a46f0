module Battleship where

import Data.List (nub)

type Cell = (Int, Int)
data Ship = Ship { bow :: Cell, len :: Int, across :: Bool }
data Result = Miss | Hit | Sunk deriving (Eq, Show)

cells :: Ship -> [Cell]
cells (Ship (r, c) n flat)
  | flat = [(r, c + i) | i <- [0 .. n - 1]]
  | otherwise = [(r + i, c) | i <- [0 .. n - 1]]

onGrid :: Cell -> Bool
onGrid (r, c) = r >= 1 && c >= 1 && r <= 10 && c <= 10

validFleet :: [Ship] -> Bool
validFleet fleet = all onGrid taken && nub taken == taken
  where taken = concatMap cells fleet

fire :: [Ship] -> [Cell] -> Cell -> Result
fire fleet earlier shot = case filter (elem shot) (map cells fleet) of
  [] -> Miss
  s : _ | all (`elem` shot : earlier) s -> Sunk
        | otherwise -> Hit
