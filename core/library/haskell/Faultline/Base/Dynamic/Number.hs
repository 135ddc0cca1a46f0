-- | Equality, order and arithmetic for programs run without types.
--
-- Invariant: two numbers meet at the wider of their kinds: whole, then ratio, then floating.
module Faultline.Base.Dynamic.Number where

import Faultline.Base.Number
import Faultline.Base.Reflect
import Faultline.Primitive

data Quantity = Count Integer | Exact Rational | Inexact Double

quantity :: Dynamic a -> Quantity
quantity x = case sortOf x of
  WholeNumber -> Count (primCoerce x)
  DoubleNumber -> Inexact (primCoerce x)
  FloatNumber -> Inexact (primFloatToDouble (primCoerce x))
  _ -> if isRatio x then Exact (primCoerce x) else unsuitable "a number" x

wholeValue :: Dynamic a -> Integer
wholeValue x = if sortOf x == WholeNumber then primCoerce x else unsuitable "a whole number" x

doubleValue :: Dynamic a -> Double
doubleValue x = withNumber realToFrac x

dynamic :: b -> Dynamic a
dynamic x = primCoerce x

withNumber :: (forall n. Real n => n -> r) -> Dynamic a -> r
withNumber use x = case quantity x of
  Count n -> use n
  Exact n -> use n
  Inexact n -> use n

withNumbers :: (forall n. Real n => n -> n -> r) -> Dynamic a -> Dynamic a -> r
withNumbers use x y = case (quantity x, quantity y) of
  (Count m, Count n) -> use m n
  _ -> withFractions use x y

withFractions :: (forall n. RealFrac n => n -> n -> r) -> Dynamic a -> Dynamic a -> r
withFractions use x y = case (quantity x, quantity y) of
  (Inexact m, _) -> use m (doubleValue y)
  (_, Inexact n) -> use (doubleValue x) n
  _ -> use (withNumber toRational x) (withNumber toRational y)

-- | Chooses by what two values are: numbers, characters or constructors.
comparingValues :: (forall n. Ord n => n -> n -> r) -> (a -> a -> r) -> Dynamic a -> Dynamic a -> r
comparingValues primitive constructed left@(Dynamic x) right@(Dynamic y) = case (sortOf x, sortOf y) of
  (WholeNumber, WholeNumber) -> primitive (primCoerce x :: Integer) (primCoerce y)
  (Character, Character) -> primitive (primCoerce x :: Char) (primCoerce y)
  (Character, _) -> unsuitable "a character" y
  (Function, _) -> unsuitable "a value that can be compared" x
  (Constructed, Constructed) | not (isRatio x) -> constructed x y
  (Constructed, _) | not (isRatio x) -> unsuitable ("something like `" ++ primConstructorName x ++ "`") y
  _ -> withNumbers primitive left right

instance Eq a => Eq (Dynamic a) where
  (==) = comparingValues (==) sameConstruction
    where
      sameConstruction x y = primConstructorName x == primConstructorName y && allEqual (fieldsOf x) (fieldsOf y)
      -- The last field is compared in tail position, so that a long list needs no stack.
      allEqual [x] [y] = x == y
      allEqual (x : xs) (y : ys) = x == y && allEqual xs ys
      allEqual xs ys = null xs && null ys

instance Ord a => Ord (Dynamic a) where
  compare = comparingValues compare (\x y -> compare (construction x) (construction y))
    where
      construction x = (primConstructorTag x, fieldsOf x)

instance Num (Dynamic a) where
  (+) = withNumbers (\x y -> dynamic (x + y))
  (-) = withNumbers (\x y -> dynamic (x - y))
  (*) = withNumbers (\x y -> dynamic (x * y))
  negate = withNumber (\x -> dynamic (negate x))
  abs = withNumber (\x -> dynamic (abs x))
  signum = withNumber (\x -> dynamic (signum x))
  fromInteger = dynamic

instance Ord a => Real (Dynamic a) where
  toRational = withNumber toRational
  toFractional = withNumber realToFrac

instance Fractional (Dynamic a) where
  x / y = case (quantity x, quantity y) of
    (Count m, Count n) -> dynamic (quot m n)
    _ -> withFractions (\m n -> dynamic (m / n)) x y
  recip x = case quantity x of
    Exact n -> dynamic (recip n)
    _ -> fromDouble (recip (doubleValue x))
  fromRational n = fromDouble (fromRational n)
  fromDouble = dynamic

instance Ord a => RealFrac (Dynamic a) where
  properFraction x = withFractions (\n _ -> fmap dynamic (properFraction n)) x x
  truncate x = withFractions (const . truncate) x x
  round x = withFractions (const . round) x x
  ceiling x = withFractions (const . ceiling) x x
  floor x = withFractions (const . floor) x x

asDouble :: (Double -> Double) -> Dynamic a -> Dynamic a
asDouble f x = dynamic (f (doubleValue x))

instance Floating (Dynamic a) where
  pi = fromDouble pi
  exp = asDouble exp
  log = asDouble log
  sqrt = asDouble sqrt
  base ** power = asDouble (** doubleValue power) base
  sin = asDouble sin
  cos = asDouble cos
  tan = asDouble tan
  asin = asDouble asin
  acos = asDouble acos
  atan = asDouble atan
  sinh = asDouble sinh
  cosh = asDouble cosh
  tanh = asDouble tanh
  asinh = asDouble asinh
  acosh = asDouble acosh
  atanh = asDouble atanh

instance Ord a => RealFloat (Dynamic a) where
  floatRadix = floatRadix . doubleValue
  floatDigits = floatDigits . doubleValue
  floatRange = floatRange . doubleValue
  decodeFloat = decodeFloat . doubleValue
  encodeFloat mantissa power = fromDouble (encodeFloat mantissa power)
  isNaN = isNaN . doubleValue
  isInfinite = isInfinite . doubleValue
  isDenormalized = isDenormalized . doubleValue
  isNegativeZero = isNegativeZero . doubleValue
  isIEEE = isIEEE . doubleValue
