module Buckets where

import Data.Array
import Data.Maybe (listToMaybe)

type Table = Array Int [(String, Int)]

blank :: Int -> Table
blank count = array (0, count - 1) [(i, []) | i <- [0 .. count - 1]]

slot :: Table -> String -> Int
slot store = foldl (\h c -> (h + fromEnum c) `mod` rangeSize (bounds store)) 0

remove :: String -> Table -> Table
remove key = fmap without
  where
    without [] = []
    without (pair : rest) = if fst pair == key then rest else pair : without rest

set :: Table -> (String, Int) -> Table
set store pair = accum (flip (:)) (remove (fst pair) store) [(slot store (fst pair), pair)]

get :: String -> Table -> Maybe Int
get key store = listToMaybe [value | (name, value) <- store ! slot store key, name == key]

entries :: Table -> Int
entries store = sum [length bucket | bucket <- elems store]

table :: [(String, Int)] -> Table
table pairs = foldr (flip set) (blank 4) (reverse pairs)
