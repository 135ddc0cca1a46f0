-- | Mutable vectors of lazy elements.
module Data.Vector.Mutable (MVector, PrimMonad, RealWorld, module Data.Vector.Mutable) where

import Control.Monad (forM_)
import Control.Monad.ST
import Faultline.Array.Slice (uninitialised)
import Faultline.Array.Slots
import Faultline.Vector.Mutable
import Prelude hiding (drop, init, length, null, read, replicate, splitAt, tail, take)

type IOVector = MVector RealWorld

type STVector s = MVector s

length :: MVector s a -> Int
length (MVector _ n _) = n

null :: MVector s a -> Bool
null items = length items == 0

slice :: Int -> Int -> MVector s a -> MVector s a
slice from wanted (MVector start n slots) = checkSlice from wanted n (MVector (start + from) wanted slots)

take, drop :: Int -> MVector s a -> MVector s a
take n items = slice 0 (max 0 (min n (length items))) items
drop n items = let dropped = length (take n items) in slice dropped (length items - dropped) items

splitAt :: Int -> MVector s a -> (MVector s a, MVector s a)
splitAt n items = (take n items, drop n items)

init, tail :: MVector s a -> MVector s a
init items = slice 0 (length items - 1) items
tail items = slice 1 (length items - 1) items

new, unsafeNew :: PrimMonad m s => Int -> m (MVector s a)
new n = if n < 0 then error ("negative length " ++ show n) else replicate n uninitialised
unsafeNew = new

replicate :: PrimMonad m s => Int -> a -> m (MVector s a)
replicate n x = stToPrim (MVector 0 (max 0 n) <$> newSlots (max 0 n) x)

replicateM :: PrimMonad m s => Int -> m a -> m (MVector s a)
replicateM n action = generateM n (const action)

generate :: PrimMonad m s => Int -> (Int -> a) -> m (MVector s a)
generate n f = generateM n (pure . f)

generateM :: PrimMonad m s => Int -> (Int -> m a) -> m (MVector s a)
generateM n f =
  new (max 0 n) >>= \items -> items <$ forM_ [0 .. n - 1] (\position -> f position >>= write items position)

clone :: PrimMonad m s => MVector s a -> m (MVector s a)
clone items = grow items 0

grow :: PrimMonad m s => MVector s a -> Int -> m (MVector s a)
grow items extra = new (length items + extra) >>= \larger -> larger <$ copy (take (length items) larger) items

read, unsafeRead :: PrimMonad m s => MVector s a -> Int -> m a
read (MVector start n slots) position = checkIndex position n (stToPrim (readSlot slots (start + position)))
unsafeRead = read

write, unsafeWrite :: PrimMonad m s => MVector s a -> Int -> a -> m ()
write (MVector start n slots) position x = checkIndex position n (stToPrim (writeSlot slots (start + position) x))
unsafeWrite = write

modify, unsafeModify :: PrimMonad m s => MVector s a -> (a -> a) -> Int -> m ()
modify items f position = read items position >>= write items position . f
unsafeModify = modify

exchange :: PrimMonad m s => MVector s a -> Int -> a -> m a
exchange items position x = read items position <* write items position x

swap, unsafeSwap :: PrimMonad m s => MVector s a -> Int -> Int -> m ()
swap items i j = read items i >>= exchange items j >>= write items i
unsafeSwap = swap

set :: PrimMonad m s => MVector s a -> a -> m ()
set items x = forM_ [0 .. length items - 1] (\position -> write items position x)

-- | The target comes first.
copy, move :: PrimMonad m s => MVector s a -> MVector s a -> m ()
copy (MVector to n target) (MVector from m source)
  | n /= m = error "length mismatch"
  | otherwise = stToPrim (copySlots source from target to n)
move = copy
