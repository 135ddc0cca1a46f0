-- | Mutable references in 'ST'.
module Data.STRef (STRef, newSTRef, readSTRef, writeSTRef, modifySTRef, modifySTRef') where

import Faultline.Base.Effect
import Faultline.Base.ST

newtype STRef s a = STRef (IORef a)
  deriving (Eq)

newSTRef :: a -> ST s (STRef s a)
newSTRef x = unsafeIOToST (fmap STRef (newIORef x))

readSTRef :: STRef s a -> ST s a
readSTRef (STRef reference) = unsafeIOToST (readIORef reference)

writeSTRef :: STRef s a -> a -> ST s ()
writeSTRef (STRef reference) x = unsafeIOToST (writeIORef reference x)

modifySTRef, modifySTRef' :: STRef s a -> (a -> a) -> ST s ()
modifySTRef (STRef reference) f = unsafeIOToST (modifyIORef reference f)
modifySTRef' (STRef reference) f = unsafeIOToST (modifyIORef' reference f)
