-- | The representation of immutable arrays, and the ways to fill one.
--
-- Invariant: there is one slot for each index within the bounds, and it is never written after the array is made.
module Faultline.Array.Boxed where

import Control.Monad.ST
import Data.Ix
import Faultline.Array.Slots

data Array i e = Array !i !i !(Slots e)

-- | Slots for the given bounds that all hold the same element.
allocate :: Ix i => (i, i) -> e -> ST s (Slots e)
allocate limits x
  | count < 0 = errorWithoutStackTrace "Negative range size"
  | otherwise = newSlots count x
  where
    count = rangeSize limits

-- | Checks the result too, because a user's own instance may be wrong.
offset :: Ix i => i -> i -> Slots e -> i -> Int
offset low high slots i
  | position >= 0 && position < slotCount slots = position
  | otherwise = errorWithoutStackTrace $
      "Error in array index; " ++ show position ++ " not in range [0.." ++ show (slotCount slots) ++ ")"
  where
    !position = index (low, high) i

-- | The first argument fills the slots that the rest leave alone.
fromAssociations :: Ix i => e -> (i, i) -> [(i, e)] -> Array i e
fromAssociations blank (low, high) associations = runST $ do
  slots <- allocate (low, high) blank
  overwrite low high slots associations

fromElements :: Ix i => e -> (i, i) -> [e] -> Array i e
fromElements blank (low, high) elements = runST $ do
  slots <- allocate (low, high) blank
  fillSlots slots elements
  pure (Array low high slots)

overwrite :: Ix i => i -> i -> Slots e -> [(i, e)] -> ST s (Array i e)
overwrite low high slots [] = pure (Array low high slots)
overwrite low high slots ((i, x) : rest) = writeSlot slots (offset low high slots i) x >> overwrite low high slots rest

accumulate :: Ix i => (e -> a -> e) -> i -> i -> Slots e -> [(i, a)] -> ST s (Array i e)
accumulate _ low high slots [] = pure (Array low high slots)
accumulate f low high slots ((i, x) : rest) = do
  let !position = offset low high slots i
  old <- readSlot slots position
  writeSlot slots position $! f old x
  accumulate f low high slots rest

-- | An array of the same shape with other elements.
refill :: Array i a -> [b] -> Array i b
refill (Array low high old) elements = runST $ do
  slots <- newSlots (slotCount old) undefinedElement
  fillSlots slots elements
  pure (Array low high slots)

undefinedElement :: e
undefinedElement = errorWithoutStackTrace "(Array.!): undefined array element"
