module QueensBoard where

type Board = [Int]

safe :: Int -> Board -> Bool
safe q qs = and [ok d c | (d, c) <- zip [1 ..] qs]
  where ok d c = c /= q && abs (c - q) /= d

solutions :: Int -> [Board]
solutions n = place n
  where
    place 0 = [[]]
    place k = [q : qs | qs <- place (k - 1), q <- [1 .. n], safe q qs]

count :: Int -> Int
count = length . solutions
