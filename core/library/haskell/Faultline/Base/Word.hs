{-# LANGUAGE DerivingStrategies #-}
{-# LANGUAGE NoImplicitPrelude #-}

-- | Integers of a fixed width, written once for every width, and the Prelude's 'Word'.
--
-- Invariant: the 'Int' inside has been through 'narrow', so equal numbers have equal bits.
module Faultline.Base.Word where

import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.Enum
import Faultline.Base.Number
import Faultline.Base.Read
import Faultline.Base.Show
import Faultline.Primitive

-- | The parameter is the public type, which wraps this one and takes its instances.
newtype Sized public = Sized Int
  deriving newtype (Eq)

class Width public where
  width :: Sized public -> Int
  hasSign :: Sized public -> Bool
  widthName :: Sized public -> String

newtype Word = Word (Sized Word)
  deriving newtype (Eq, Ord, Bounded, Enum, Num, Real, Integral, Show, Read)

instance Width Word where
  width _ = 64
  hasSign _ = False
  widthName _ = "Word"

-- | Keeps the low bits, and extends the sign if the type has one.
narrow :: forall public. Width public => Int -> Sized public
narrow bits = Sized (if hasSign sample then primIntShiftRight raised spare else primIntShiftRightLogical raised spare)
  where
    sample = Sized 0 :: Sized public
    spare = 64 - width sample
    raised = primIntShiftLeft bits spare

instance Width public => Ord (Sized public) where
  compare x y = compare (rank x) (rank y)
  x < y = rank x < rank y
  x <= y = rank x <= rank y

-- | An 'Int' in the same order as the numbers.
rank :: Width public => Sized public -> Int
rank x@(Sized bits) = if hasSign x then bits else primIntXor bits minBound

instance Width public => Bounded (Sized public) where
  minBound = if hasSign zero then narrow (primIntShiftLeft 1 (width zero - 1)) else zero
    where
      zero = Sized 0 :: Sized public
  maxBound = minBound - 1

instance Width public => Num (Sized public) where
  Sized x + Sized y = narrow (x + y)
  Sized x - Sized y = narrow (x - y)
  Sized x * Sized y = narrow (x * y)
  abs x = if x < 0 then negate x else x
  signum x = fromInteger (signum (toInteger x))
  fromInteger n = narrow (fromInteger n)

instance Width public => Real (Sized public) where
  toRational x = toRational (toInteger x)

instance Width public => Integral (Sized public) where
  quot n d = quotient (quot (toInteger n) (toInteger d))
  div n d = quotient (div (toInteger n) (toInteger d))
  rem n d = fromInteger (rem (toInteger n) (toInteger d))
  mod n d = fromInteger (mod (toInteger n) (toInteger d))
  quotRem n d = let !r = rem n d in (quot n d, r)
  divMod n d = let !r = mod n d in (div n d, r)
  toInteger x@(Sized bits) = if bits >= 0 || hasSign x then toInteger bits else toInteger bits + primIntegerShift 1 64

quotient :: Width public => Integer -> Sized public
quotient n = exactly n (arithmeticFailure Overflow)

-- | The number if the type holds it, and otherwise the fallback.
exactly :: Integral a => Integer -> a -> a
exactly n fallback = let x = fromInteger n in if toInteger x == n then x else fallback

instance Width public => Enum (Sized public) where
  succ x = if x == maxBound then enumFailure "succ" x "tried to take `succ' of maxBound" else x + 1
  pred x = if x == minBound then enumFailure "pred" x "tried to take `pred' of minBound" else x - 1
  toEnum n =
    exactly (toInteger n) (enumFailure "toEnum" low ("tag (" ++ show n ++ ") is outside of bounds " ++ show limits))
    where
      limits@(low, _) = (minBound, maxBound) :: (Sized public, Sized public)
  fromEnum x = exactly (toInteger x) (enumFailure "fromEnum" x reason)
    where
      reason = "value (" ++ show x ++ ") is outside of Int's bounds " ++ show (minBound :: Int, maxBound :: Int)
  enumFrom first = enumFromTo first maxBound
  enumFromThen first second = enumFromThenTo first second (if first <= second then maxBound else minBound)
  enumFromTo first limit = map fromInteger (enumFromTo (toInteger first) (toInteger limit))
  enumFromThenTo first second limit =
    map fromInteger (enumFromThenTo (toInteger first) (toInteger second) (toInteger limit))

enumFailure :: Width public => String -> Sized public -> String -> a
enumFailure method sample reason = error ("Enum." ++ method ++ "{" ++ widthName sample ++ "}: " ++ reason)

instance Width public => Show (Sized public) where
  showsPrec precedence x = showsPrec precedence (toInteger x)

instance Width public => Read (Sized public) where
  readsPrec = readWhole
