module RailFence where

import Data.Char (isAlpha, toUpper)
import Data.List (sortOn)

clean :: String -> String
clean = map toUpper . filter isAlpha

zigzag :: Int -> [Int]
zigzag 1 = repeat 1
zigzag n = cycle (down ++ up)
  where
    down = [1 .. n]
    up = reverse [2 .. n - 1]

scramble :: Int -> [a] -> [a]
scramble n = map snd . sortOn fst . zip (zigzag n)

encode :: Int -> String -> String
encode n = scramble n . clean

decode :: Int -> String -> String
decode n s = map snd (sortOn fst (zip places s))
  where places = scramble n [1 .. length s]
