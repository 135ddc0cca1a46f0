{-# LANGUAGE NoImplicitPrelude #-}

-- | Floating-point numbers.
--
-- Invariant: a 'Float' operation is done in 'Double' and rounded once.
module Faultline.Base.Floating where

import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.Enum
import Faultline.Base.Number
import Faultline.Primitive

infixr 8 **

class Fractional a => Floating a where
  pi :: a
  exp, log, sqrt :: a -> a
  (**), logBase :: a -> a -> a
  sin, cos, tan, asin, acos, atan :: a -> a
  sinh, cosh, tanh, asinh, acosh, atanh :: a -> a
  sqrt x = x ** 0.5
  base ** power = exp (log base * power)
  logBase base x = log x / log base
  tan x = sin x / cos x
  tanh x = sinh x / cosh x

class (RealFrac a, Floating a) => RealFloat a where
  floatRadix :: a -> Integer
  floatDigits :: a -> Int
  floatRange :: a -> (Int, Int)
  decodeFloat :: a -> (Integer, Int)
  encodeFloat :: Integer -> Int -> a
  exponent :: a -> Int
  significand :: a -> a
  scaleFloat :: Int -> a -> a
  isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE :: a -> Bool
  atan2 :: a -> a -> a

  -- | Private: the shortest decimal digits that identify a positive number, and where the point goes.
  decimalDigits :: a -> ([Int], Int)
  exponent x = case decodeFloat x of (mantissa, power) -> if mantissa == 0 then 0 else power + floatDigits x
  significand x = encodeFloat (fst (decodeFloat x)) (negate (floatDigits x))
  scaleFloat shift x
    | x == 0 || isNaN x || isInfinite x = x
    | otherwise = case decodeFloat x of
        (mantissa, power) -> encodeFloat mantissa (power + max (-100000) (min 100000 shift))
  atan2 y x = fromDouble (primDoubleAtan2 (realToFrac y) (realToFrac x))
  decimalDigits x = primDoubleDigits (realToFrac x)

-- * Double

instance Num Double where
  x + y = primDoubleAdd x y
  x - y = primDoubleSubtract x y
  x * y = primDoubleMultiply x y
  negate x = primDoubleNegate x
  abs x = primDoubleAbs x
  signum x = if x > 0 then 1 else if x < 0 then primDoubleNegate 1 else x
  fromInteger n = primIntegerToDouble n

instance Fractional Double where
  x / y = primDoubleDivide x y
  recip x = primDoubleDivide 1 x
  fromRational (top :% bottom) = primRatioToDouble top bottom
  fromDouble x = x

instance Real Double where
  toRational = doubleToRational
  toFractional x = fromDouble x

instance RealFrac Double where
  properFraction x = let !whole = primDoubleTruncate x in (fromInteger whole, fractionBeyond whole x)
  truncate x = fromInteger (primDoubleTruncate x)
  round x = fromInteger (primDoubleRound x)
  ceiling x = fromInteger (primDoubleCeiling x)
  floor x = fromInteger (primDoubleFloor x)

-- | From 2^52 up every number is whole, and so are the infinities and NaN.
fractionBeyond :: Integer -> Double -> Double
fractionBeyond whole x = if abs x < 4503599627370496 then x - primIntegerToDouble whole else 0

instance Floating Double where
  pi = 3.141592653589793
  exp x = primDoubleExp x
  log x = primDoubleLog x
  sqrt x = primDoubleSqrt x
  base ** power = primDoublePower base power
  sin x = primDoubleSin x
  cos x = primDoubleCos x
  tan x = primDoubleTan x
  asin x = primDoubleAsin x
  acos x = primDoubleAcos x
  atan x = primDoubleAtan x
  sinh x = primDoubleSinh x
  cosh x = primDoubleCosh x
  tanh x = primDoubleTanh x
  asinh x = primDoubleAsinh x
  acosh x = primDoubleAcosh x
  atanh x = primDoubleAtanh x

instance RealFloat Double where
  floatRadix _ = 2
  floatDigits _ = 53
  floatRange _ = (-1021, 1024)
  decodeFloat x = primDoubleDecode x
  encodeFloat mantissa power = primDoubleEncode mantissa power
  isNaN x = x /= x
  isInfinite x = abs x == 1 / 0
  isDenormalized x = x /= 0 && abs x < primDoubleEncode 1 (-1022)
  isNegativeZero x = x == 0 && 1 / x < 0
  isIEEE _ = True
  atan2 y x = primDoubleAtan2 y x
  decimalDigits x = primDoubleDigits x

instance Enum Double where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromIntegral n
  fromEnum x = truncate x
  enumFrom = fractionalFrom
  enumFromThen = fractionalFromThen
  enumFromTo = fractionalFromTo
  enumFromThenTo = fractionalFromThenTo

-- * Float

widened :: (Double -> Double) -> Float -> Float
widened f x = primDoubleToFloat (f (primFloatToDouble x))

widened2 :: (Double -> Double -> Double) -> Float -> Float -> Float
widened2 f x y = primDoubleToFloat (f (primFloatToDouble x) (primFloatToDouble y))

instance Num Float where
  x + y = widened2 (+) x y
  x - y = widened2 (-) x y
  x * y = widened2 (*) x y
  negate x = widened negate x
  abs x = widened abs x
  signum x = widened signum x
  fromInteger n = primDoubleToFloat (primIntegerToDouble n)

instance Fractional Float where
  x / y = widened2 (/) x y
  fromRational (top :% bottom) = primRatioToFloat top bottom
  fromDouble x = primDoubleToFloat x

instance Real Float where
  toRational x = case decodeFloat x of (mantissa, power) -> fromInteger mantissa * 2 ^^ power
  toFractional x = fromDouble (primFloatToDouble x)

instance RealFrac Float where
  properFraction x = case properFraction (primFloatToDouble x) of (whole, part) -> (whole, primDoubleToFloat part)
  truncate x = truncate (finiteDouble x)
  round x = round (finiteDouble x)
  ceiling x = ceiling (finiteDouble x)
  floor x = floor (finiteDouble x)

-- | Reads the infinities and NaN as GHC does: as the numbers just past the largest 'Float'.
finiteDouble :: Float -> Double
finiteDouble x
  | abs wide < 1 / 0 = wide
  | otherwise = case primDoubleDecode wide of (mantissa, _) -> primDoubleEncode mantissa 76
  where
    wide = primFloatToDouble x

instance Floating Float where
  pi = 3.141592653589793
  exp = widened exp
  log = widened log
  sqrt = widened sqrt
  (**) = widened2 (**)
  sin = widened sin
  cos = widened cos
  tan = widened tan
  asin = widened asin
  acos = widened acos
  atan = widened atan
  sinh = widened sinh
  cosh = widened cosh
  tanh = widened tanh
  asinh = widened asinh
  acosh = widened acosh
  atanh = widened atanh

instance RealFloat Float where
  floatRadix _ = 2
  floatDigits _ = 24
  floatRange _ = (-125, 128)
  decodeFloat x = case primDoubleDecode (finiteDouble x) of
    (0, _) -> (0, 0)
    (mantissa, power) -> (primIntegerShift mantissa (-29), power + 29)
  encodeFloat mantissa power = primDoubleToFloat (primDoubleEncode mantissa power)
  isNaN x = isNaN (primFloatToDouble x)
  isInfinite x = isInfinite (primFloatToDouble x)
  isDenormalized x = x /= 0 && abs x < encodeFloat 1 (-126)
  isNegativeZero x = isNegativeZero (primFloatToDouble x)
  isIEEE _ = True
  atan2 = widened2 atan2
  decimalDigits x = primFloatDigits x

instance Enum Float where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromIntegral n
  fromEnum x = truncate x
  enumFrom = fractionalFrom
  enumFromThen = fractionalFromThen
  enumFromTo = fractionalFromTo
  enumFromThenTo = fractionalFromThenTo
