{-# LANGUAGE DerivingStrategies #-}

-- | Whole numbers from zero up.
--
-- Invariant: the 'Integer' inside is never negative; an operation that would make it so throws.
module Numeric.Natural (Natural, minusNaturalMaybe) where

import Data.Bits
import Faultline.Base.Core (ArithException (Underflow), arithmeticFailure)
import Faultline.Base.Ix

newtype Natural = Natural Integer
  deriving newtype (Eq, Ord, Show, Real, Integral, Ix)

minusNaturalMaybe :: Natural -> Natural -> Maybe Natural
minusNaturalMaybe x y = if x < y then Nothing else Just (x - y)

instance Num Natural where
  Natural x + Natural y = Natural (x + y)
  Natural x - Natural y = fromInteger (x - y)
  Natural x * Natural y = Natural (x * y)
  abs x = x
  signum (Natural x) = Natural (signum x)
  fromInteger n = if n < 0 then arithmeticFailure Underflow else Natural n

instance Enum Natural where
  succ x = x + 1
  pred x = x - 1
  toEnum n = if n < 0 then error "toEnum: unexpected negative Int" else fromIntegral n
  fromEnum (Natural x) = fromEnum x
  enumFrom (Natural first) = map Natural [first ..]
  enumFromThen (Natural first) (Natural second) = map Natural (takeWhile (>= 0) [first, second ..])
  enumFromTo (Natural first) (Natural limit) = map Natural [first .. limit]
  enumFromThenTo (Natural first) (Natural second) (Natural limit) = map Natural [first, second .. limit]

instance Read Natural where
  readsPrec precedence text = [(Natural n, rest) | (n, rest) <- readsPrec precedence text, n >= 0]

instance Bits Natural where
  Natural x .&. Natural y = Natural (x .&. y)
  Natural x .|. Natural y = Natural (x .|. y)
  xor (Natural x) (Natural y) = Natural (xor x y)
  complement _ = error "Bits.complement: Natural complement undefined"
  shift (Natural x) distance = Natural (shift x distance)
  rotate = shift
  bit position = Natural (bit position)
  clearBit (Natural x) position = Natural (clearBit x position)
  testBit (Natural x) = testBit x
  bitSizeMaybe _ = Nothing
  popCount (Natural x) = popCount x
  isSigned _ = False
