-- | Transactional queues.
module Control.Concurrent.STM.TQueue
  ( TQueue, newTQueue, newTQueueIO, readTQueue, tryReadTQueue, flushTQueue, peekTQueue, tryPeekTQueue
  , writeTQueue, unGetTQueue, isEmptyTQueue
  ) where

import Control.Applicative (many)
import Control.Concurrent.STM.TChan
import Control.Monad.STM

newtype TQueue a = TQueue {channel :: TChan a}
  deriving (Eq)

newTQueue :: STM (TQueue a)
newTQueue = TQueue <$> newTChan

newTQueueIO :: IO (TQueue a)
newTQueueIO = atomically newTQueue

readTQueue, peekTQueue :: TQueue a -> STM a
readTQueue = readTChan . channel
peekTQueue = peekTChan . channel

tryReadTQueue, tryPeekTQueue :: TQueue a -> STM (Maybe a)
tryReadTQueue = tryReadTChan . channel
tryPeekTQueue = tryPeekTChan . channel

flushTQueue :: TQueue a -> STM [a]
flushTQueue = many . readTQueue

writeTQueue, unGetTQueue :: TQueue a -> a -> STM ()
writeTQueue = writeTChan . channel
unGetTQueue = unGetTChan . channel

isEmptyTQueue :: TQueue a -> STM Bool
isEmptyTQueue = isEmptyTChan . channel
