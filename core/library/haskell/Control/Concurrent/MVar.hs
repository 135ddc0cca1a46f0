-- | Boxes that are full or empty, and that make a thread wait for the state it needs.
module Control.Concurrent.MVar
  ( MVar, newEmptyMVar, newMVar, takeMVar, putMVar, readMVar, swapMVar, tryTakeMVar, tryPutMVar, tryReadMVar
  , isEmptyMVar, withMVar, modifyMVar, modifyMVar_
  ) where

import Control.Exception
import Control.Monad
import Data.IORef
import Faultline.Base.Scheduler

data MVar a = MVar (IORef (Maybe a)) WaitQueue

instance Eq (MVar a) where
  MVar left _ == MVar right _ = left == right

newEmptyMVar :: IO (MVar a)
newEmptyMVar = MVar <$> newIORef Nothing <*> newWaitQueue

newMVar :: a -> IO (MVar a)
newMVar x = MVar <$> newIORef (Just x) <*> newWaitQueue

-- * Without waiting

tryReadMVar, tryTakeMVar :: MVar a -> IO (Maybe a)
tryReadMVar (MVar contents _) = readIORef contents
tryTakeMVar box = tryReadMVar box >>= mapM (\x -> x <$ replace box Nothing)

tryPutMVar :: MVar a -> a -> IO Bool
tryPutMVar box x = isEmptyMVar box >>= \free -> free <$ when free (replace box (Just x))

isEmptyMVar :: MVar a -> IO Bool
isEmptyMVar box = null <$> tryReadMVar box

replace :: MVar a -> Maybe a -> IO ()
replace (MVar contents waiting) new = writeIORef contents new >> wakeAll waiting

-- * Waiting

takeMVar, readMVar :: MVar a -> IO a
takeMVar box = untilDone box (tryTakeMVar box)
readMVar box = untilDone box (tryReadMVar box)

putMVar :: MVar a -> a -> IO ()
putMVar box x = untilDone box (guard <$> tryPutMVar box x)

untilDone :: MVar a -> IO (Maybe b) -> IO b
untilDone box@(MVar _ waiting) attempt =
  attempt >>= maybe (waitOn BlockedIndefinitelyOnMVar waiting >> untilDone box attempt) pure

swapMVar :: MVar a -> a -> IO a
swapMVar box new = takeMVar box <* putMVar box new

withMVar :: MVar a -> (a -> IO b) -> IO b
withMVar box = bracket (takeMVar box) (putMVar box)

modifyMVar :: MVar a -> (a -> IO (a, b)) -> IO b
modifyMVar box change = do
  (new, result) <- bracketOnError (takeMVar box) (putMVar box) (change >=> evaluate)
  result <$ putMVar box new

modifyMVar_ :: MVar a -> (a -> IO a) -> IO ()
modifyMVar_ box change = bracketOnError (takeMVar box) (putMVar box) change >>= putMVar box
