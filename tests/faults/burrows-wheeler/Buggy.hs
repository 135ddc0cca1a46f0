module BurrowsWheeler where

import Data.List (sort, elemIndex)
import Data.Maybe (fromMaybe)

rotations :: String -> [String]
rotations s = [drop i s ++ take i s | i <- [0 .. length s - 1]]

encode :: String -> (String, Int)
encode s = (map last table, fromMaybe 0 (elemIndex s rows))
  where
    rows = rotations s
    table = sort rows

decode :: (String, Int) -> String
decode ([], _) = []
decode (col, i) = iterate grow (map (const "") col) !! length col !! i
  where grow = sort . zipWith (:) col
