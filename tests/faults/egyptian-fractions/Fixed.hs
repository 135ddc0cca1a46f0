module EgyptianFractions where

import Data.Ratio

nextUnit :: Rational -> Integer
nextUnit r = ceiling (recip r)

expand :: Rational -> [Integer]
expand r
  | r <= 0    = []
  | otherwise = d : expand (r - 1 % d)
  where d = nextUnit r

egyptian :: Integer -> Integer -> (Integer, [Integer])
egyptian n d = (whole, expand (part % d))
  where (whole, part) = n `divMod` d

total ds = sum [1 % d | d <- ds]
