{-# LANGUAGE DerivingStrategies #-}

-- | Signed integers of a fixed width, which wrap round.
module Data.Int (Int, Int8, Int16, Int32, Int64) where

import Data.Bits
import Faultline.Base.Ix
import Faultline.Base.Word

newtype Int8 = Int8 (Sized Int8)
  deriving newtype (Eq, Ord, Bounded, Enum, Num, Real, Integral, Show, Read, Ix, Bits, FiniteBits)

instance Width Int8 where
  width _ = 8
  hasSign _ = True
  widthName _ = "Int8"

newtype Int16 = Int16 (Sized Int16)
  deriving newtype (Eq, Ord, Bounded, Enum, Num, Real, Integral, Show, Read, Ix, Bits, FiniteBits)

instance Width Int16 where
  width _ = 16
  hasSign _ = True
  widthName _ = "Int16"

newtype Int32 = Int32 (Sized Int32)
  deriving newtype (Eq, Ord, Bounded, Enum, Num, Real, Integral, Show, Read, Ix, Bits, FiniteBits)

instance Width Int32 where
  width _ = 32
  hasSign _ = True
  widthName _ = "Int32"

newtype Int64 = Int64 (Sized Int64)
  deriving newtype (Eq, Ord, Bounded, Enum, Num, Real, Integral, Show, Read, Ix, Bits, FiniteBits)

instance Width Int64 where
  width _ = 64
  hasSign _ = True
  widthName _ = "Int64"
