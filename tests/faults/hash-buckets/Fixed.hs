module Buckets where

import Data.Array
import Data.Char (ord)

type Table = Array Int [(String, Int)]

blank :: Int -> Table
blank n = listArray (0, n - 1) (replicate n [])

slot :: Table -> String -> Int
slot t k = sum (map ord k) `mod` length (elems t)

alter t k f = t // [(slot t k, f (t ! slot t k))]

set :: Table -> (String, Int) -> Table
set t (k, v) = alter t k (\b -> (k, v) : [e | e <- b, fst e /= k])

remove :: String -> Table -> Table
remove k t = alter t k (filter ((/= k) . fst))

get :: String -> Table -> Maybe Int
get k t = lookup k (t ! slot t k)

entries :: Table -> Int
entries = length . concat . elems

table :: [(String, Int)] -> Table
table = foldl set (blank 4)
