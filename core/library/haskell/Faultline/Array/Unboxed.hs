-- | What makes an array unboxed here: its elements are evaluated, and start as zero.
module Faultline.Array.Unboxed where

import Data.Int
import Data.Word

class Unbox a where
  zeroed :: a

  -- | Evaluates the whole of the first argument.
  settle :: a -> b -> b
  settle = seq

instance Unbox () where zeroed = ()
instance Unbox Bool where zeroed = False
instance Unbox Char where zeroed = '\0'
instance Unbox Double where zeroed = 0
instance Unbox Float where zeroed = 0
instance Unbox Int where zeroed = 0
instance Unbox Int8 where zeroed = 0
instance Unbox Int16 where zeroed = 0
instance Unbox Int32 where zeroed = 0
instance Unbox Int64 where zeroed = 0
instance Unbox Word where zeroed = 0
instance Unbox Word8 where zeroed = 0
instance Unbox Word16 where zeroed = 0
instance Unbox Word32 where zeroed = 0
instance Unbox Word64 where zeroed = 0

instance (Unbox a, Unbox b) => Unbox (a, b) where
  zeroed = (zeroed, zeroed)
  settle (a, b) = settle a . settle b

instance (Unbox a, Unbox b, Unbox c) => Unbox (a, b, c) where
  zeroed = (zeroed, zeroed, zeroed)
  settle (a, b, c) = settle a . settle b . settle c
