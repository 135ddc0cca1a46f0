module JosephusRing where

rotate :: Int -> [a] -> [a]
rotate _ [] = []
rotate n xs = back ++ front
  where (front, back) = splitAt (n `mod` length xs) xs

eliminations :: Int -> [a] -> [a]
eliminations _ [] = []
eliminations k people =
  let (out:rest) = rotate (k - 1) people
  in out : eliminations k rest

survivor :: Int -> Int -> Int
survivor n k = last (eliminations k [1 .. n])

safeSeats n k m = drop (n - m) (eliminations k [1 .. n])
