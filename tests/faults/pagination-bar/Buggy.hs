module PaginationBar where

pageCount :: Int -> Int -> Int
pageCount size n = max 1 ((n + size - 1) `div` size)

page :: Int -> Int -> [a] -> [a]
page size k = drop (k - 1) . take (k * size)

bar :: Int -> Int -> String
bar total current = unwords (map label shown)
  where
    shown = [p | p <- [1 .. total], abs (p - current) <= 1]
    label p
      | p == current = "[" ++ show p ++ "]"
      | otherwise = show p

view :: Int -> Int -> [a] -> ([a], String)
view size k xs = (page size k' xs, bar total k')
  where
    total = pageCount size (length xs)
    k' = max 1 (min total k)
