module CalendarDays where

type Date = (Int, Int, Int)

leap y = y `mod` 4 == 0 && (y `mod` 100 /= 0 || y `mod` 400 == 0)

monthLength :: Int -> Int -> Int
monthLength y m
  | m == 2 = if leap y then 29 else 28
  | m `elem` [4, 6, 9, 11] = 30
  | otherwise = 31

next :: Date -> Date
next (y, m, d)
  | d < monthLength y m = (y, m, d + 1)
  | m < 12 = (y, m + 1, 1)
  | otherwise = (y + 1, 1, 1)

ordinal :: Date -> Int
ordinal (y, m, d) = d + sum (map (monthLength y) [1 .. m - 1])
