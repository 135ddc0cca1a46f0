-- | One interface to the mutable arrays of 'ST' and 'IO'.
module Data.Array.MArray
  ( MArray, module Data.Ix, newArray, newArray_, newListArray, readArray, writeArray
  , getBounds, getElems, getAssocs, mapArray, mapIndices, freeze, thaw
  ) where

import Control.Monad.ST
import Data.Array (assocs, bounds, elems, ixmap)
import Data.Ix
import Faultline.Array.Boxed
import Faultline.Array.Classes
import Faultline.Array.Slots

newArray :: (MArray a e m, Ix i) => (i, i) -> e -> m (a i e)
newArray (low, high) x = thawed (\_ -> Array low high <$> allocate (low, high) x)

newArray_ :: (MArray a e m, Ix i) => (i, i) -> m (a i e)
newArray_ limits = newListArray limits []

newListArray :: (MArray a e m, Ix i) => (i, i) -> [e] -> m (a i e)
newListArray (low, high) elements = thawed $ \blank -> do
  slots <- allocate (low, high) blank
  fillSlots slots elements
  pure (Array low high slots)

readArray :: (MArray a e m, Ix i) => a i e -> i -> m e
readArray mutable i = withSlots mutable (\(Array low high slots) -> readSlot slots (offset low high slots i))

writeArray :: (MArray a e m, Ix i) => a i e -> i -> e -> m ()
writeArray mutable i x = storing mutable x (\(Array low high slots) -> writeSlot slots (offset low high slots i) x)

getBounds :: (MArray a e m, Ix i) => a i e -> m (i, i)
getBounds mutable = withSlots mutable (pure . bounds)

getElems :: (MArray a e m, Ix i) => a i e -> m [e]
getElems mutable = elems <$> withSlots mutable clone

getAssocs :: (MArray a e m, Ix i) => a i e -> m [(i, e)]
getAssocs mutable = assocs <$> withSlots mutable clone

mapArray :: (MArray a b m, MArray a e m, Ix i) => (b -> e) -> a i b -> m (a i e)
mapArray f mutable = withSlots mutable clone >>= \old -> thawed (\_ -> clone (fmap f old))

mapIndices :: (MArray a e m, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> m (a i e)
mapIndices limits f mutable = withSlots mutable clone >>= \old -> thawed (\_ -> clone (ixmap limits f old))

freeze :: (Ix i, MArray a e m, IArray b e) => a i e -> m (b i e)
freeze mutable = withSlots mutable clone >>= \copy -> pure $! fromBoxed (const copy)

thaw :: (Ix i, IArray a e, MArray b e m) => a i e -> m (b i e)
thaw frozen = thawed (\_ -> clone (toBoxed frozen))

clone :: Array i e -> ST s (Array i e)
clone (Array low high slots) = Array low high <$> cloneSlots slots 0 (slotCount slots)
