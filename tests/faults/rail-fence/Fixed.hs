module RailFence where

import Data.List (sortOn)

rails :: Int -> [Int]
rails 1 = repeat 0
rails n = cycle (down ++ up)
  where
    down = [0 .. n - 1]
    up   = reverse [1 .. n - 2]

encode :: Int -> [a] -> [a]
encode n = map snd . sortOn fst . zip (rails n)

decode :: Int -> String -> String
decode n text = map snd (sortOn fst (zip order text))
  where order = encode n [1 .. length text]
