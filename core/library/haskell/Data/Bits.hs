{-# LANGUAGE DerivingStrategies #-}

-- | Numbers as strings of bits, in two's complement.
module Data.Bits
  ( Bits (..), FiniteBits (..), bitDefault, testBitDefault, popCountDefault, toIntegralSized
  , oneBits, (.^.), (.<<.), (.>>.)
  ) where

import Faultline.Base.Core (ArithException (Overflow), arithmeticFailure)
import Faultline.Base.Word
import Faultline.Primitive

infixl 8 `shift`, `rotate`, `shiftL`, `shiftR`, `unsafeShiftL`, `unsafeShiftR`, `rotateL`, `rotateR`, .<<., .>>.
infixl 7 .&.
infixl 6 `xor`, .^.
infixl 5 .|.

class Eq a => Bits a where
  (.&.), (.|.), xor :: a -> a -> a
  complement :: a -> a
  shift, shiftL, shiftR, unsafeShiftL, unsafeShiftR, rotate, rotateL, rotateR :: a -> Int -> a
  zeroBits :: a
  bit :: Int -> a
  setBit, clearBit, complementBit :: a -> Int -> a
  testBit :: a -> Int -> Bool
  bitSizeMaybe :: a -> Maybe Int
  bitSize, popCount :: a -> Int
  isSigned :: a -> Bool
  shift x distance = if distance < 0 then shiftR x (negate distance) else shiftL x distance
  shiftL x distance = shift x distance
  shiftR x distance = shift x (negate distance)
  unsafeShiftL x distance = shiftL x distance
  unsafeShiftR x distance = shiftR x distance
  rotate x distance = if distance < 0 then rotateR x (negate distance) else rotateL x distance
  rotateL x distance = rotate x distance
  rotateR x distance = rotate x (negate distance)
  zeroBits = clearBit (bit 0) 0
  setBit x position = x .|. bit position
  clearBit x position = x .&. complement (bit position)
  complementBit x position = xor x (bit position)
  bitSize x = maybe (error "bitSize is undefined") id (bitSizeMaybe x)

class Bits a => FiniteBits a where
  finiteBitSize, countLeadingZeros, countTrailingZeros :: a -> Int
  countLeadingZeros x = length (takeWhile (not . testBit x) (reverse [0 .. finiteBitSize x - 1]))
  countTrailingZeros x = length (takeWhile (not . testBit x) [0 .. finiteBitSize x - 1])

(.^.) :: Bits a => a -> a -> a
(.^.) = xor

(.<<.), (.>>.) :: Bits a => a -> Int -> a
(.<<.) = shiftL
(.>>.) = shiftR

oneBits :: FiniteBits a => a
oneBits = complement zeroBits

bitDefault :: (Bits a, Num a) => Int -> a
bitDefault position = shiftL 1 position

testBitDefault :: (Bits a, Num a) => a -> Int -> Bool
testBitDefault x position = x .&. bit position /= 0

popCountDefault :: (Bits a, Num a) => a -> Int
popCountDefault x = length (takeWhile (/= 0) (iterate (\left -> left .&. (left - 1)) x))

toIntegralSized :: (Integral a, Integral b, Bits a, Bits b) => a -> Maybe b
toIntegralSized x =
  let converted = fromIntegral x in if toInteger converted == toInteger x then Just converted else Nothing

checkedDistance :: Int -> Int
checkedDistance distance = if distance < 0 then arithmeticFailure Overflow else distance

-- | Shifts in zeros from the left.
shiftLogically :: Int -> Int -> Int
shiftLogically x distance = if checkedDistance distance > 63 then 0 else primIntShiftRightLogical x distance

-- | Rotates a pattern of the given width, which has no bits above that.
rotateWithin :: Int -> Int -> Int -> Int
rotateWithin size bits distance = let left = mod distance size in shiftL bits left .|. shiftLogically bits (size - left)

instance Bits Int where
  x .&. y = primIntAnd x y
  x .|. y = primIntOr x y
  xor x y = primIntXor x y
  complement x = primIntXor x (-1)
  shiftL x distance = if checkedDistance distance > 63 then 0 else primIntShiftLeft x distance
  shiftR x distance = primIntShiftRight x (min 63 (checkedDistance distance))
  unsafeShiftL x distance = primIntShiftLeft x (primIntAnd distance 63)
  unsafeShiftR x distance = primIntShiftRight x (primIntAnd distance 63)
  rotate = rotateWithin 64
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 64
  popCount x = primIntPopCount x
  isSigned _ = True

instance FiniteBits Int where
  finiteBitSize _ = 64
  countLeadingZeros x = primIntLeadingZeros x
  countTrailingZeros x = primIntTrailingZeros x

instance Bits Integer where
  x .&. y = primIntegerAnd x y
  x .|. y = primIntegerOr x y
  xor x y = primIntegerXor x y
  complement x = primIntegerXor x (-1)
  shiftL x distance = primIntegerShift x (checkedDistance distance)
  shiftR x distance = primIntegerShift x (negate (checkedDistance distance))
  rotate = shift
  zeroBits = 0
  bit = bitDefault
  testBit x position = odd (shiftR x position)
  bitSizeMaybe _ = Nothing
  popCount x = if x < 0 then negate (primIntegerPopCount x) else primIntegerPopCount x
  isSigned _ = True

instance Bits Bool where
  (.&.) = (&&)
  (.|.) = (||)
  xor = (/=)
  complement = not
  shift = testBit
  rotate = const
  bit position = position == 0
  testBit x position = position == 0 && x
  bitSizeMaybe _ = Just 1
  popCount = fromEnum
  isSigned _ = False

instance FiniteBits Bool where
  finiteBitSize _ = 1

-- | The number's own bits, without the copies of its sign.
bitPattern :: Width public => Sized public -> Int
bitPattern x@(Sized bits) = bits .&. shiftLogically (-1) (64 - width x)

instance Width public => Bits (Sized public) where
  Sized x .&. Sized y = Sized (x .&. y)
  Sized x .|. Sized y = Sized (x .|. y)
  xor (Sized x) (Sized y) = Sized (xor x y)
  complement (Sized x) = narrow (complement x)
  shiftL (Sized x) distance = narrow (shiftL x distance)
  shiftR x@(Sized bits) distance = Sized (if hasSign x then shiftR bits distance else shiftLogically bits distance)
  rotate x distance = narrow (rotateWithin (width x) (bitPattern x) distance)
  zeroBits = Sized 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe x = Just (width x)
  popCount x = popCount (bitPattern x)
  isSigned = hasSign

instance Width public => FiniteBits (Sized public) where
  finiteBitSize = width
  countLeadingZeros x = countLeadingZeros (bitPattern x) - (64 - width x)
  countTrailingZeros x = min (width x) (countTrailingZeros (bitPattern x))

deriving newtype instance Bits Word
deriving newtype instance FiniteBits Word
