module IslandCount where

import qualified Data.Set as Set
import Data.List (sort)

land :: [String] -> Set.Set (Int, Int)
land rows = Set.fromList [(r, c) | (r, row) <- zip [0 ..] rows, (c, '#') <- zip [0 ..] row]

around (r, c) = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]

sink [] cells = cells
sink (p:ps) cells
  | Set.member p cells = sink (around p ++ ps) (Set.delete p cells)
  | otherwise          = sink ps cells

areas :: [String] -> [Int]
areas = sort . go . land
  where
    go cells
      | Set.null cells = []
      | otherwise =
          let rest = sink [Set.findMin cells] cells
          in Set.size cells - Set.size rest : go rest

islands = length . areas
