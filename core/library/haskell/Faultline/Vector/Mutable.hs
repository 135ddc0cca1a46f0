{-# LANGUAGE FunctionalDependencies #-}

-- | The type of mutable vectors, and the monads that can use them.
module Faultline.Vector.Mutable where

import Control.Monad.ST
import Faultline.Array.Slots

-- | Offset, length and slots.
data MVector s a = MVector !Int !Int !(Slots a)

-- | The second parameter stands in for the original's type family.
class Monad m => PrimMonad m s | m -> s where
  stToPrim :: ST s a -> m a

instance PrimMonad (ST s) s where
  stToPrim = id

instance PrimMonad IO RealWorld where
  stToPrim = stToIO

checkIndex :: Int -> Int -> a -> a
checkIndex position n x
  | position >= 0 && position < n = x
  | otherwise = error ("index out of bounds " ++ show (position, n))

checkSlice :: Int -> Int -> Int -> a -> a
checkSlice from wanted n x
  | from >= 0 && wanted >= 0 && wanted <= n - from = x
  | otherwise = error ("invalid slice " ++ show (from, wanted, n))
