-- | Numbers with a fixed number of decimal places, and division of any real numbers.
--
-- Invariant: a result between two steps is rounded down.
module Data.Fixed
  ( div', mod', divMod', Fixed (..), HasResolution (..), showFixed
  , E0, Uni, E1, Deci, E2, Centi, E3, Milli, E6, Micro, E9, Nano, E12, Pico
  ) where

import Faultline.Base.Lex (scanNumeral)
import Faultline.Base.Read (numeralValue, readNumber)

div' :: (Real a, Integral b) => a -> a -> b
div' n d = floor (toRational n / toRational d)

mod' :: Real a => a -> a -> a
mod' n d = n - fromInteger (div' n d) * d

divMod' :: (Real a, Integral b) => a -> a -> (b, a)
divMod' n d = (div' n d, mod' n d)

-- | A count of steps, of which 'resolution' make one.
newtype Fixed a = MkFixed Integer
  deriving (Eq, Ord)

class HasResolution a where
  resolution :: p a -> Integer

steps :: Fixed a -> Integer
steps (MkFixed count) = count

-- | Builds a number from its own type's resolution.
resolved :: forall a. HasResolution a => (Integer -> Integer) -> Fixed a
resolved count = MkFixed (count (resolution (MkFixed 0 :: Fixed a)))

instance Enum (Fixed a) where
  succ x = MkFixed (steps x + 1)
  pred x = MkFixed (steps x - 1)
  toEnum = MkFixed . toEnum
  fromEnum = fromEnum . steps
  enumFrom first = map MkFixed [steps first ..]
  enumFromThen first second = map MkFixed [steps first, steps second ..]
  enumFromTo first limit = map MkFixed [steps first .. steps limit]
  enumFromThenTo first second limit = map MkFixed [steps first, steps second .. steps limit]

instance HasResolution a => Num (Fixed a) where
  x + y = MkFixed (steps x + steps y)
  x - y = MkFixed (steps x - steps y)
  x * y = resolved (div (steps x * steps y))
  negate = MkFixed . negate . steps
  abs = MkFixed . abs . steps
  signum = fromInteger . signum . steps
  fromInteger n = resolved (n *)

instance HasResolution a => Real (Fixed a) where
  toRational x = fromInteger (steps x) / fromInteger (resolution x)

instance HasResolution a => Fractional (Fixed a) where
  x / y = resolved (\one -> div (steps x * one) (steps y))
  fromRational n = resolved (\one -> floor (n * fromInteger one))

instance HasResolution a => RealFrac (Fixed a) where
  properFraction x = case quotRem (steps x) (resolution x) of (whole, part) -> (fromInteger whole, MkFixed part)

instance HasResolution a => Show (Fixed a) where
  showsPrec precedence x = showParen (precedence > 6 && x < 0) (showString (showFixed False x))

instance HasResolution a => Read (Fixed a) where
  readsPrec = readNumber (\text -> [(numeralValue numeral, rest) | (numeral, rest) <- scanNumeral text])

-- | The flag drops zeros from the end.
showFixed :: HasResolution a => Bool -> Fixed a -> String
showFixed trim x = ['-' | x < 0] ++ show whole ++ ['.' | not (null kept)] ++ kept
  where
    one = resolution x
    (whole, part) = quotRem (abs (steps x)) one
    scale = until (>= one) (* 10) 1
    digits = if one == 1 then "0" else tail (show (scale + div (part * scale + one - 1) one))
    kept = if trim then reverse (dropWhile (== '0') (reverse digits)) else digits

data E0
data E1
data E2
data E3
data E6
data E9
data E12

instance HasResolution E0 where resolution _ = 1
instance HasResolution E1 where resolution _ = 10
instance HasResolution E2 where resolution _ = 100
instance HasResolution E3 where resolution _ = 1000
instance HasResolution E6 where resolution _ = 1000000
instance HasResolution E9 where resolution _ = 1000000000
instance HasResolution E12 where resolution _ = 1000000000000

type Uni = Fixed E0
type Deci = Fixed E1
type Centi = Fixed E2
type Milli = Fixed E3
type Micro = Fixed E6
type Nano = Fixed E9
type Pico = Fixed E12
