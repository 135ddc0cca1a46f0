module GraphColouring where

import qualified Data.Map as Map
import Data.Maybe (mapMaybe)

type Graph = [(Int, Int)]
type Colouring = Map.Map Int Int

neighbours :: Graph -> Int -> [Int]
neighbours g v = [b | (a, b) <- g, a == v] ++ [a | (a, b) <- g, b == v]

pickColour :: [Int] -> Int
pickColour used = maximum (0 : used) + 1

paint :: Graph -> Colouring -> Int -> Colouring
paint g done v = Map.insert v (pickColour used) done
  where used = mapMaybe (`Map.lookup` done) (neighbours g v)

greedy :: Int -> Graph -> [Int]
greedy n g = Map.elems (foldl (paint g) Map.empty [1 .. n])

slotsNeeded :: Int -> Graph -> Int
slotsNeeded n g = maximum (0 : greedy n g)

proper :: Graph -> [Int] -> Bool
proper g colours = and [colours !! (a - 1) /= colours !! (b - 1) | (a, b) <- g]
