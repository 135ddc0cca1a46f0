{-# LANGUAGE UndecidableInstances #-}

-- | The kinds of immutable and mutable array, each as a view of the one representation.
module Faultline.Array.Classes where

import Control.Monad.ST
import Data.Array ()
import Data.Ix
import Faultline.Array.Boxed
import Faultline.Array.Slots
import Faultline.Array.Unboxed
import Faultline.Base.Deep
import Faultline.Primitive (primCoerce)

newtype UArray i e = UArray (Array i e)

class IArray a e where
  toBoxed :: a i e -> Array i e

  -- | Takes a way to make the array from the element that fills its gaps.
  fromBoxed :: (e -> Array i e) -> a i e

instance IArray Array e where
  toBoxed = id
  fromBoxed make = make (errorWithoutStackTrace "MArray: undefined array element")

instance Unbox e => IArray UArray e where
  toBoxed (UArray boxed) = boxed
  fromBoxed make =
    case make zeroed of boxed@(Array _ _ slots) -> forceSlots slots 0 (slotCount slots) `seq` UArray boxed

instance NFData (UArray i e)

instance (Ix i, Eq e) => Eq (UArray i e) where
  UArray a == UArray b = a == b

instance (Ix i, Ord e) => Ord (UArray i e) where
  compare (UArray a) (UArray b) = compare a b

instance (Ix i, Show i, Show e) => Show (UArray i e) where
  showsPrec precedence (UArray a) = showsPrec precedence a

-- | The one exception to the invariant of 'Array': its slots are still being written.
newtype STArray s i e = STArray (Array i e)

newtype STUArray s i e = STUArray (Array i e)

type IOArray = STArray RealWorld

type IOUArray = STUArray RealWorld

instance Eq (STArray s i e) where
  STArray (Array _ _ a) == STArray (Array _ _ b) = sameSlots a b

instance Eq (STUArray s i e) where
  STUArray a == STUArray b = STArray a == STArray b

class Monad m => MArray a e m where
  -- | Runs an action on the array's slots.
  withSlots :: a i e -> (Array i e -> ST RealWorld r) -> m r

  -- | The same for an action that stores the given element.
  storing :: a i e -> e -> (Array i e -> ST RealWorld r) -> m r
  storing mutable _ = withSlots mutable

  -- | Takes a way to make the array from the element that fills its gaps.
  thawed :: (e -> ST RealWorld (Array i e)) -> m (a i e)

anyThread :: ST RealWorld a -> ST s a
anyThread = primCoerce

newBoxed :: (e -> ST RealWorld (Array i e)) -> ST RealWorld (STArray s i e)
newBoxed make = STArray <$> make (errorWithoutStackTrace "MArray: undefined array element")

newUnboxed :: Unbox e => (e -> ST RealWorld (Array i e)) -> ST RealWorld (STUArray s i e)
newUnboxed make =
  make zeroed >>= \made@(Array _ _ slots) -> forceSlots slots 0 (slotCount slots) `seq` pure (STUArray made)

instance MArray (STArray s) e (ST s) where
  withSlots (STArray inner) action = anyThread (action inner)
  thawed = anyThread . newBoxed

instance Unbox e => MArray (STUArray s) e (ST s) where
  withSlots (STUArray inner) action = anyThread (action inner)
  storing mutable !_ = withSlots mutable
  thawed = anyThread . newUnboxed

instance MArray (STArray RealWorld) e IO where
  withSlots (STArray inner) action = stToIO (action inner)
  thawed = stToIO . newBoxed

instance Unbox e => MArray (STUArray RealWorld) e IO where
  withSlots (STUArray inner) action = stToIO (action inner)
  storing mutable !_ = withSlots mutable
  thawed = stToIO . newUnboxed
