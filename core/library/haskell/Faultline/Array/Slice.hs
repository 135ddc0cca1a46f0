-- | A stretch of an immutable array, which vectors and texts both are.
--
-- Invariant: the stretch lies within the slots, so taking part of it copies nothing.
module Faultline.Array.Slice where

import Control.Monad.ST
import Faultline.Array.Slots

-- | Offset, length and slots.
data Vector a = Vector !Int !Int !(Slots a)

size :: Vector a -> Int
size (Vector _ n _) = n

-- | Neither this nor 'part' checks bounds.
at :: Vector a -> Int -> a
at (Vector start _ slots) position = indexSlots slots (start + position)

part :: Int -> Int -> Vector a -> Vector a
part from n (Vector start _ slots) = Vector (start + from) n slots

front, back :: Int -> Vector a -> Vector a
front n items = part 0 (max 0 (min n (size items))) items
back n items = let dropped = max 0 (min n (size items)) in part dropped (size items - dropped) items

-- | The action fills the slots.
make :: Int -> (forall s. Slots a -> ST s ()) -> Vector a
make n fill =
  runST (newSlots (max 0 n) uninitialised >>= \slots -> fill slots >> pure (Vector 0 (slotCount slots) slots))

uninitialised :: a
uninitialised = error "Data.Vector.Mutable: uninitialised element"

listed :: [a] -> Vector a
listed items = make (length items) (\slots -> fillSlots slots items)

elements, backwards :: Vector a -> [a]
elements (Vector start n slots) = from start
  where
    !end = start + n
    from !position = if position < end then indexSlots slots position : from (position + 1) else []
backwards (Vector start n slots) = from (start + n - 1)
  where
    from !position = if position >= start then indexSlots slots position : from (position - 1) else []

-- | For a fold that has no starting value.
inhabited :: Vector a -> [a]
inhabited items = if size items == 0 then error "empty vector" else elements items

joined :: [Vector a] -> Vector a
joined parts = make (sum (map size parts)) (\slots -> copyAll slots 0 parts)
  where
    copyAll _ !_ [] = pure ()
    copyAll target to (Vector start n source : rest) =
      copySlots source start target to n >> copyAll target (to + n) rest

-- | How many elements at the start, or at the end, pass the test.
leading, trailing :: (a -> Bool) -> Vector a -> Int
leading holds items = from 0
  where
    from !n = if n < size items && holds (at items n) then from (n + 1) else n
trailing holds items = from 0
  where
    from !n = if n < size items && holds (at items (size items - 1 - n)) then from (n + 1) else n

instance Eq a => Eq (Vector a) where
  a == b = size a == size b && from 0
    where
      from !position = position == size a || at a position == at b position && from (position + 1)

instance Ord a => Ord (Vector a) where
  compare a b = from 0
    where
      from !position
        | position == size a || position == size b = compare (size a) (size b)
        | otherwise = compare (at a position) (at b position) <> from (position + 1)

instance Semigroup (Vector a) where
  a <> b = joined [a, b]

instance Monoid (Vector a) where
  mempty = listed []
  mconcat = joined
