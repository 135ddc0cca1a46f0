{-# LANGUAGE NoImplicitPrelude #-}

-- | The numeric classes up to 'RealFrac', and their instances for whole numbers and ratios.
--
-- Invariant: a 'Ratio' is in lowest terms, with a positive denominator.
module Faultline.Base.Number where

import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.Enum
import Faultline.Primitive

infixr 8 ^, ^^
infixl 7 *, /, %, :%, `quot`, `rem`, `div`, `mod`
infixl 6 +, -

class Num a where
  (+), (-), (*) :: a -> a -> a
  negate, abs, signum :: a -> a
  fromInteger :: Integer -> a
  x - y = x + negate y
  negate x = fromInteger 0 - x
  {-# MINIMAL (+), (*), abs, signum, fromInteger, (negate | (-)) #-}

class Num a => Fractional a where
  (/) :: a -> a -> a
  recip :: a -> a
  fromRational :: Rational -> a

  -- | Private, like 'toFractional': together they let 'realToFrac' skip the 'Rational'.
  fromDouble :: Double -> a
  x / y = x * recip y
  recip x = fromInteger 1 / x
  fromDouble x = fromRational (doubleToRational x)
  {-# MINIMAL fromRational, (recip | (/)) #-}

class (Num a, Ord a) => Real a where
  toRational :: a -> Rational
  toFractional :: Fractional b => a -> b
  toFractional x = fromRational (toRational x)

class (Real a, Enum a) => Integral a where
  quot, rem, div, mod :: a -> a -> a
  quotRem, divMod :: a -> a -> (a, a)
  toInteger :: a -> Integer
  quot n d = fst (quotRem n d)
  rem n d = snd (quotRem n d)
  div n d = fst (divMod n d)
  mod n d = snd (divMod n d)
  divMod n d = case quotRem n d of
    (q, r) | signum r == negate (signum d) -> (q - 1, r + d)
    alreadyFloored -> alreadyFloored
  {-# MINIMAL quotRem, toInteger #-}

class (Real a, Fractional a) => RealFrac a where
  properFraction :: Integral b => a -> (b, a)
  truncate, round, ceiling, floor :: Integral b => a -> b
  truncate x = fst (properFraction x)
  ceiling x = case properFraction x of (whole, part) -> if part > 0 then whole + 1 else whole
  floor x = case properFraction x of (whole, part) -> if part < 0 then whole - 1 else whole
  round x = case properFraction x of
    (whole, part)
      | abs part < 0.5 || abs part == 0.5 && even whole -> whole
      | part < 0 -> whole - 1
      | otherwise -> whole + 1
  {-# MINIMAL properFraction #-}

-- * Int

instance Num Int where
  x + y = primIntAdd x y
  x - y = primIntSubtract x y
  x * y = primIntMultiply x y
  negate x = primIntSubtract 0 x
  abs x = if x < 0 then primIntSubtract 0 x else x
  signum x = if x < 0 then primIntSubtract 0 1 else if x == 0 then 0 else 1
  fromInteger n = primIntegerToInt n

instance Real Int where
  toRational n = primCoerce n :% 1

-- Which operand is evaluated first follows GHC, where it shows in the coverage of a division by zero.
instance Integral Int where
  quot n d = case d of
    0 -> divideByZero
    -1 -> checkedNegate n
    _ -> primIntQuot n d
  div !n d = case d of
    0 -> divideByZero
    -1 -> checkedNegate n
    _ -> primIntDiv n d
  rem !n d = if d == 0 then divideByZero else primIntRem n d
  mod !n d = if d == 0 then divideByZero else primIntMod n d
  quotRem !n d = case d of
    0 -> divideByZero
    -1 -> (checkedNegate n, 0)
    _ -> strictPair (primIntQuot n d) (primIntRem n d)
  divMod !n d = case d of
    0 -> divideByZero
    -1 -> (checkedNegate n, 0)
    _ -> strictPair (primIntDiv n d) (primIntMod n d)
  toInteger n = primCoerce n

divideByZero :: a
divideByZero = arithmeticFailure DivideByZero

checkedNegate :: Int -> Int
checkedNegate n = if n == minBound then arithmeticFailure Overflow else negate n

strictPair :: a -> b -> (a, b)
strictPair !x !y = (x, y)

-- * Integer

-- GHC evaluates the right operand of a sum or a difference first.
instance Num Integer where
  x + y = primIntegerAdd y x
  x - y = primSeq y (primIntegerSubtract x y)
  x * y = primIntegerMultiply x y
  negate x = primIntegerSubtract 0 x
  abs x = if x < 0 then primIntegerSubtract 0 x else x
  signum x = if x < 0 then primIntegerSubtract 0 1 else if x == 0 then 0 else 1
  fromInteger n = n

instance Real Integer where
  toRational n = n :% 1

instance Integral Integer where
  quot n d = if d == 0 then divideByZero else primIntegerQuot n d
  rem n d = if d == 0 then divideByZero else primIntegerRem n d
  div n d = if d == 0 then divideByZero else primIntegerDiv n d
  mod n d = if d == 0 then divideByZero else primIntegerMod n d
  quotRem n d = if d == 0 then divideByZero else strictPair (primIntegerQuot n d) (primIntegerRem n d)
  divMod n d = if d == 0 then divideByZero else strictPair (primIntegerDiv n d) (primIntegerMod n d)
  toInteger n = n

-- * Functions

fromIntegral :: (Integral a, Num b) => a -> b
fromIntegral n = fromInteger (toInteger n)

realToFrac :: (Real a, Fractional b) => a -> b
realToFrac x = toFractional x

subtract :: Num a => a -> a -> a
subtract amount x = x - amount

even, odd :: Integral a => a -> Bool
even n = rem n 2 == 0
odd n = not (even n)

gcd :: Integral a => a -> a -> a
gcd x !y = fromInteger (primIntegerGcd (toInteger x) (toInteger y))

lcm :: Integral a => a -> a -> a
lcm x y = if y == 0 || x == 0 then 0 else abs (quot x (gcd x y) * y)

-- | Multiplies in the same order as GHC, which decides how a floating-point result is rounded.
(^) :: (Num a, Integral b) => a -> b -> a
base ^ power = case toInteger power of
  0 -> 1
  2 -> base * base
  count -> if count < 0 then error "Negative exponent" else repeatedly (*) base count

-- | Combines a positive number of copies with an associative operator, by squaring.
repeatedly :: (a -> a -> a) -> a -> Integer -> a
repeatedly combine x count
  | primIntegerAnd count 1 == 0 = repeatedly combine (combine x x) (primIntegerQuot count 2)
  | otherwise = combineSquares combine x (primIntegerQuot count 2) x

-- | Folds into the total the successive squares of a value that the bits select.
combineSquares :: (a -> a -> a) -> a -> Integer -> a -> a
combineSquares combine x bits total
  | bits == 0 = total
  | primIntegerAnd bits 1 == 0 = combineSquares combine square (primIntegerQuot bits 2) total
  | otherwise = combineSquares combine square (primIntegerQuot bits 2) (combine square total)
  where
    square = combine x x

(^^) :: (Fractional a, Integral b) => a -> b -> a
base ^^ power = if power < 0 then recip (base ^ negate power) else base ^ power

-- * Ratio

data Ratio a = !a :% !a

type Rational = Ratio Integer

(%) :: Integral a => a -> a -> Ratio a
top % bottom
  | bottom == 0 = arithmeticFailure RatioZeroDenominator
  | otherwise = let !common = gcd top bottom in quot (top * signum bottom) common :% quot (abs bottom) common

numerator, denominator :: Ratio a -> a
numerator (top :% _) = top
denominator (_ :% bottom) = bottom

ratioLiteral :: Integer -> Integer -> Rational
ratioLiteral top bottom = top % bottom

doubleToRational :: Double -> Rational
doubleToRational x = case primDoubleDecode x of
  (mantissa, power)
    | power >= 0 -> primIntegerShift mantissa power :% 1
    | otherwise -> mantissa % primIntegerShift 1 (negate power)

instance Eq a => Eq (Ratio a) where
  (a :% b) == (c :% d) = a == c && b == d

instance Integral a => Ord (Ratio a) where
  compare (a :% b) (c :% d) = compare (a * d) (c * b)

instance Integral a => Num (Ratio a) where
  (a :% b) + (c :% d) = (a * d + c * b) % (b * d)
  (a :% b) - (c :% d) = (a * d - c * b) % (b * d)
  (a :% b) * (c :% d) = (a * c) % (b * d)
  negate (a :% b) = negate a :% b
  abs (a :% b) = abs a :% b
  signum (a :% _) = signum a :% 1
  fromInteger n = fromInteger n :% 1

instance Integral a => Fractional (Ratio a) where
  (a :% b) / (c :% d) = (a * d) % (b * c)
  recip (a :% b) = b % a
  fromRational (a :% b) = fromInteger a % fromInteger b

instance Integral a => Real (Ratio a) where
  toRational (a :% b) = toInteger a :% toInteger b

instance Integral a => RealFrac (Ratio a) where
  properFraction (a :% b) = (fromIntegral (quot a b), rem a b :% b)

instance Integral a => Enum (Ratio a) where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromIntegral n
  fromEnum x = truncate x
  enumFrom = fractionalFrom
  enumFromThen = fractionalFromThen
  enumFromTo = fractionalFromTo
  enumFromThenTo = fractionalFromThenTo

-- * Fractional ranges, which run to half a step past their limit

fractionalFrom :: Fractional a => a -> [a]
fractionalFrom first = multiplesFrom first 1 0

fractionalFromThen :: Fractional a => a -> a -> [a]
fractionalFromThen first second = multiplesFrom first (second - first) 0

fractionalFromTo :: (Ord a, Fractional a) => a -> a -> [a]
fractionalFromTo first limit = takeWhile (<= limit + 1 / 2) (fractionalFrom first)

fractionalFromThenTo :: (Ord a, Fractional a) => a -> a -> a -> [a]
fractionalFromThenTo first second limit = takeWhile within (fractionalFromThen first second)
  where
    edge = limit + (second - first) / 2
    within = if second >= first then (<= edge) else (>= edge)

-- | Multiplies the step instead of adding it up, so that rounding errors do not accumulate.
multiplesFrom :: Num a => a -> a -> a -> [a]
multiplesFrom first step count = let !x = first + count * step in x : multiplesFrom first step (count + 1)

takeWhile :: (a -> Bool) -> [a] -> [a]
takeWhile keep (x : rest) | keep x = x : takeWhile keep rest
takeWhile _ _ = []
