{-# LANGUAGE NoImplicitPrelude #-}

-- | The 'IO' monad and mutable references.
--
-- Invariant: an action happens when its 'Done' is demanded, and '>>=' demands them in order.
module Faultline.Base.Effect where

import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.Monad
import Faultline.Base.Monoid
import Faultline.Primitive

newtype IO a = IO (World -> Done a)

runIO :: IO a -> World -> Done a
runIO (IO action) = action

instance Functor IO where
  fmap f action = IO (\world -> case runIO action world of Done x -> Done (f x))

instance Applicative IO where
  pure x = IO (\_ -> Done x)
  functions <*> arguments = functions >>= \f -> fmap f arguments
  liftA2 f first second = first >>= \x -> fmap (f x) second
  first *> second = IO (\world -> case runIO first world of Done _ -> runIO second world)

instance Monad IO where
  action >>= next = IO (\world -> case runIO action world of Done x -> runIO (next x) world)
  first >> second = first *> second

instance Semigroup a => Semigroup (IO a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (IO a) where
  mempty = pure mempty

{-# NOINLINE unsafePerformIO #-}
unsafePerformIO :: IO a -> a
unsafePerformIO action = case runIO action primWorld of Done x -> x

unsafeInterleaveIO :: IO a -> IO a
unsafeInterleaveIO action = IO (\world -> Done (case runIO action world of Done x -> x))

newtype IORef a = IORef (Slots a)

instance Eq (IORef a) where
  IORef left == IORef right = primSameSlots left right

newIORef :: a -> IO (IORef a)
newIORef x = IO (\world -> case primNewSlots 1 x world of Done slots -> Done (IORef slots))

readIORef :: IORef a -> IO a
readIORef (IORef slots) = IO (\world -> primReadSlot slots 0 world)

writeIORef :: IORef a -> a -> IO ()
writeIORef (IORef slots) x = IO (\world -> primWriteSlot slots 0 x world)

modifyIORef, modifyIORef' :: IORef a -> (a -> a) -> IO ()
modifyIORef reference f = readIORef reference >>= \x -> writeIORef reference (f x)
modifyIORef' reference f = readIORef reference >>= \x -> writeIORef reference $! f x
