module KnightHops where

import Data.List (nub)

type Square = (Int, Int)

onBoard :: Int -> Square -> Bool
onBoard n (f, r) = f >= 1 && f <= n && r >= 1 && r <= n

hops :: Int -> Square -> [Square]
hops n (f, r) = filter (onBoard n)
  [(f + a, r + b) | a <- [-2 .. 2], b <- [-2 .. 2], abs (a * b) == 2]

fewest :: Int -> Square -> Square -> Maybe Int
fewest n from to = go 0 [from] [from]
  where
    go _ [] _ = Nothing
    go k front seen
      | to `elem` front = Just k
      | otherwise = go (k + 1) new (new ++ seen)
      where new = filter (`notElem` seen) (nub (concatMap (hops n) front))
