module BattleshipShots where

import Data.List (find)

type Cell = (Int, Int)
data Ship = Ship { bow :: Cell, size :: Int, across :: Bool }
data Result = Miss | Hit | Sunk deriving (Eq, Show)

cells :: Ship -> [Cell]
cells ship = take (size ship) (iterate next (bow ship))
  where next (col, row) = if across ship then (col + 1, row) else (col, row + 1)

fleet :: [Ship]
fleet = [Ship (0, 0) 2 True, Ship (3, 1) 3 False, Ship (5, 5) 1 True]

fire :: [Ship] -> [Cell] -> Cell -> Result
fire navy history target = maybe Miss damage (find (target `elem`) (map cells navy))
  where damage hull = if null [c | c <- hull, c /= target, c `notElem` history] then Sunk else Hit

volley :: [Cell] -> [Result]
volley = loop []
  where
    loop _ [] = []
    loop history (t : ts) = fire fleet history t : loop (t : history) ts
