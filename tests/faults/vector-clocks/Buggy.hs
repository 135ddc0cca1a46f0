module VectorClocks where

type Clock = [Int]

tick :: Int -> Clock -> Clock
tick i c = [if j == i then t + 1 else t | (j, t) <- zip [0 ..] c]

receive :: Int -> Clock -> Clock -> Clock
receive i own msg = tick i (zipWith max own msg)

before :: Clock -> Clock -> Bool
before a b = and (zipWith (<) a b)

relation :: Clock -> Clock -> String
relation a b
  | a == b = "same"
  | before a b = "before"
  | before b a = "after"
  | otherwise = "concurrent"
