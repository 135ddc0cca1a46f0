-- | Exact fractions.
module Data.Ratio (Ratio, Rational, (%), numerator, denominator, approxRational) where

import Faultline.Base.Number

-- | The fraction with the smallest terms that is within a tolerance of the number.
approxRational :: RealFrac a => a -> a -> Rational
approxRational x tolerance = simplestBetween (toRational x - margin) (toRational x + margin)
  where
    margin = abs (toRational tolerance)

-- | Follows the continued fractions of both ends until they part.
simplestBetween :: Rational -> Rational -> Rational
simplestBetween low high
  | high < 0 = negate (simplestBetween (negate high) (negate low))
  | low <= 0 = 0
  | above <= high = above
  | otherwise = below + recip (simplestBetween (recip (high - below)) (recip (low - below)))
  where
    above = fromInteger (ceiling low)
    below = above - 1
