module IslandCount where

import qualified Data.Set as Set
import Data.List (partition, sort)

squares :: [String] -> [(Int, Int)]
squares chart = [(y, x) | y <- [0 .. length chart - 1], x <- [0 .. length (chart !! y) - 1], chart !! y !! x == '#']

land :: [String] -> Set.Set (Int, Int)
land = Set.fromList . squares

around :: (Int, Int) -> [(Int, Int)]
around (y, x) = [(y + d, x) | d <- [-1, 1]] ++ [(y, x + d) | d <- [-1, 1]]

attach :: (Int, Int) -> [[(Int, Int)]] -> [[(Int, Int)]]
attach square groups = (square : concat touching) : apart
  where (touching, apart) = partition (any (`elem` around square)) groups

areas :: [String] -> [Int]
areas chart = sort (map length (foldr attach [] (squares chart)))

islands :: [String] -> Int
islands chart = length (areas chart)
