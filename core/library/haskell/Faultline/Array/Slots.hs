-- | The machine's arrays as 'ST' actions. Nothing here checks bounds.
module Faultline.Array.Slots
  ( Slots, newSlots, readSlot, writeSlot, copySlots, cloneSlots, fillSlots, forceSlots
  , indexSlots, slotCount, sameSlots
  ) where

import Faultline.Base.ST (ST (..))
import Faultline.Builtin (Done (..))
import Faultline.Primitive

newSlots :: Int -> a -> ST s (Slots a)
newSlots count x = ST (primNewSlots count x)

readSlot :: Slots a -> Int -> ST s a
readSlot slots position = ST (primReadSlot slots position)

writeSlot :: Slots a -> Int -> a -> ST s ()
writeSlot slots position x = ST (primWriteSlot slots position x)

-- | Source and its offset, destination and its offset, count.
copySlots :: Slots a -> Int -> Slots a -> Int -> Int -> ST s ()
copySlots source from target to count = ST (primCopySlots source from target to count)

cloneSlots :: Slots a -> Int -> Int -> ST s (Slots a)
cloneSlots source from count = do
  target <- newSlots count (error "an element that was never copied")
  copySlots source from target 0 count
  pure target

-- | Writes from the start until the slots or the list run out.
fillSlots :: Slots a -> [a] -> ST s ()
fillSlots slots items = ST (fill 0 items)
  where
    fill !position remaining world
      | position < primSlotCount slots, x : rest <- remaining =
          case primWriteSlot slots position x world of Done _ -> fill (position + 1) rest world
      | otherwise = Done ()

-- | Evaluates the elements from one position up to another.
forceSlots :: Slots a -> Int -> Int -> ()
forceSlots slots from to
  | from < to = primIndexSlots slots from `seq` forceSlots slots (from + 1) to
  | otherwise = ()

indexSlots :: Slots a -> Int -> a
indexSlots = primIndexSlots

slotCount :: Slots a -> Int
slotCount = primSlotCount

sameSlots :: Slots a -> Slots a -> Bool
sameSlots = primSameSlots
