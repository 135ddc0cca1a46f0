module Flood where

import qualified Data.Map as Map
import Data.List (nub)

type Canvas = Map.Map (Int, Int) Char

canvas :: [String] -> Canvas
canvas picture = Map.fromList (concat (zipWith line [0 ..] picture))
  where line y = zip (map ((,) y) [0 ..])

neighbours :: (Int, Int) -> [(Int, Int)]
neighbours (y, x) = [(y + d, x) | d <- [-1, 1]] ++ [(y, x + d) | d <- [-1, 1]]

region :: Canvas -> (Int, Int) -> [(Int, Int)]
region image seed = grow [seed]
  where
    alike q = Map.member q image && Map.lookup q image == Map.lookup seed image
    grow found =
      let wider = nub (found ++ filter alike (concatMap neighbours found))
      in if wider == found then found else grow wider

fill :: (Int, Int) -> Char -> [String] -> String
fill seed colour picture = [if q `elem` area then colour else c | (q, c) <- Map.toList image]
  where
    image = canvas picture
    area = if Map.member seed image then region image seed else []
