-- | "Data.Vector.Mutable" with elements that are evaluated when they are stored.
module Data.Vector.Unboxed.Mutable (MVector, Unbox, PrimMonad, RealWorld, module Data.Vector.Unboxed.Mutable) where

import Control.Monad.ST (RealWorld)
import Data.Bifunctor (bimap)
import qualified Data.Vector.Mutable as Boxed
import Faultline.Array.Unboxed
import Faultline.Vector.Mutable (PrimMonad)
import Faultline.Vector.Unboxed
import Prelude hiding (drop, init, length, null, read, replicate, splitAt, tail, take)

type IOVector = MVector RealWorld

type STVector s = MVector s

length :: Unbox a => MVector s a -> Int
length a = Boxed.length (unMVector a)

null :: Unbox a => MVector s a -> Bool
null a = Boxed.null (unMVector a)

slice :: Unbox a => Int -> Int -> MVector s a -> MVector s a
slice n m a = MVector (Boxed.slice n m (unMVector a))

take, drop :: Unbox a => Int -> MVector s a -> MVector s a
take n a = MVector (Boxed.take n (unMVector a))
drop n a = MVector (Boxed.drop n (unMVector a))

splitAt :: Unbox a => Int -> MVector s a -> (MVector s a, MVector s a)
splitAt n a = bimap MVector MVector (Boxed.splitAt n (unMVector a))

init, tail :: Unbox a => MVector s a -> MVector s a
init a = MVector (Boxed.init (unMVector a))
tail a = MVector (Boxed.tail (unMVector a))

clone :: (PrimMonad m s, Unbox a) => MVector s a -> m (MVector s a)
clone a = fmap MVector (Boxed.clone (unMVector a))

read, unsafeRead :: (PrimMonad m s, Unbox a) => MVector s a -> Int -> m a
read a n = Boxed.read (unMVector a) n
unsafeRead a n = Boxed.unsafeRead (unMVector a) n

swap, unsafeSwap :: (PrimMonad m s, Unbox a) => MVector s a -> Int -> Int -> m ()
swap a n m = Boxed.swap (unMVector a) n m
unsafeSwap a n m = Boxed.unsafeSwap (unMVector a) n m

copy, move :: (PrimMonad m s, Unbox a) => MVector s a -> MVector s a -> m ()
copy a b = Boxed.copy (unMVector a) (unMVector b)
move a b = Boxed.move (unMVector a) (unMVector b)

new, unsafeNew :: (PrimMonad m s, Unbox a) => Int -> m (MVector s a)
new n = replicate n zeroed
unsafeNew = new

replicate :: (PrimMonad m s, Unbox a) => Int -> a -> m (MVector s a)
replicate n x = settle x (MVector <$> Boxed.replicate n x)

replicateM :: (PrimMonad m s, Unbox a) => Int -> m a -> m (MVector s a)
replicateM n action = generateM n (const action)

generate :: (PrimMonad m s, Unbox a) => Int -> (Int -> a) -> m (MVector s a)
generate n f = generateM n (pure . f)

generateM :: (PrimMonad m s, Unbox a) => Int -> (Int -> m a) -> m (MVector s a)
generateM n f = MVector <$> Boxed.generateM n (\position -> f position >>= \x -> settle x (pure x))

grow :: (PrimMonad m s, Unbox a) => MVector s a -> Int -> m (MVector s a)
grow a extra = new (length a + extra) >>= \larger -> larger <$ copy (take (length a) larger) a

write, unsafeWrite :: (PrimMonad m s, Unbox a) => MVector s a -> Int -> a -> m ()
write a n x = settle x (Boxed.write (unMVector a) n x)
unsafeWrite = write

modify, unsafeModify :: (PrimMonad m s, Unbox a) => MVector s a -> (a -> a) -> Int -> m ()
modify a f n = read a n >>= write a n . f
unsafeModify = modify

exchange :: (PrimMonad m s, Unbox a) => MVector s a -> Int -> a -> m a
exchange a n x = settle x (Boxed.exchange (unMVector a) n x)

set :: (PrimMonad m s, Unbox a) => MVector s a -> a -> m ()
set a x = settle x (Boxed.set (unMVector a) x)
