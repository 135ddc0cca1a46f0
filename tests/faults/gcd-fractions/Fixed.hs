module GcdFractions where

type Ratio = (Int, Int)

hcf :: Int -> Int -> Int
hcf a b
  | a == 0 = b
  | a == b = a
  | a > b = hcf (a - b) b
  | otherwise = hcf a (b - a)

reduce :: Ratio -> Ratio
reduce (n, d) = (n `div` g, d `div` g)
  where g = hcf (abs n) d

plus :: Ratio -> Ratio -> Ratio
plus (a, b) (c, d) = reduce (a * d + c * b, b * d)

minus :: Ratio -> Ratio -> Ratio
minus x (c, d) = plus x (negate c, d)

leftOver :: [Ratio] -> Ratio
leftOver = foldl minus (1, 1)

mixed :: Ratio -> (Int, Ratio)
mixed (n, d) = (n `div` d, reduce (n `mod` d, d))
