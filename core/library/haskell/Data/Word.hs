{-# LANGUAGE DerivingStrategies #-}

-- | Unsigned integers of a fixed width, which wrap round.
module Data.Word (Word, Word8, Word16, Word32, Word64) where

import Data.Bits
import Faultline.Base.Ix
import Faultline.Base.Word

newtype Word8 = Word8 (Sized Word8)
  deriving newtype (Eq, Ord, Bounded, Enum, Num, Real, Integral, Show, Read, Ix, Bits, FiniteBits)

instance Width Word8 where
  width _ = 8
  hasSign _ = False
  widthName _ = "Word8"

newtype Word16 = Word16 (Sized Word16)
  deriving newtype (Eq, Ord, Bounded, Enum, Num, Real, Integral, Show, Read, Ix, Bits, FiniteBits)

instance Width Word16 where
  width _ = 16
  hasSign _ = False
  widthName _ = "Word16"

newtype Word32 = Word32 (Sized Word32)
  deriving newtype (Eq, Ord, Bounded, Enum, Num, Real, Integral, Show, Read, Ix, Bits, FiniteBits)

instance Width Word32 where
  width _ = 32
  hasSign _ = False
  widthName _ = "Word32"

newtype Word64 = Word64 (Sized Word64)
  deriving newtype (Eq, Ord, Bounded, Enum, Num, Real, Integral, Show, Read, Ix, Bits, FiniteBits)

instance Width Word64 where
  width _ = 64
  hasSign _ = False
  widthName _ = "Word64"
