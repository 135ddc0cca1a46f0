-- | Transactional channels, which several readers can each follow.
module Control.Concurrent.STM.TChan
  ( TChan, newTChan, newTChanIO, dupTChan, cloneTChan, readTChan, tryReadTChan, peekTChan, tryPeekTChan
  , writeTChan, unGetTChan, isEmptyTChan
  ) where

import Control.Applicative (optional)
import Control.Concurrent.STM.TMVar
import Faultline.Base.Transaction

-- | A place in the sequence of messages, filled when that message is written.
newtype Place a = Place (TMVar (a, Place a))

-- | The next place to read, and the next to write.
data TChan a = TChan (TVar (Place a)) (TVar (Place a))
  deriving (Eq)

newTChan :: STM (TChan a)
newTChan = newEmptyTMVar >>= \start -> TChan <$> newTVar (Place start) <*> newTVar (Place start)

newTChanIO :: IO (TChan a)
newTChanIO = atomically newTChan

dupTChan, cloneTChan :: TChan a -> STM (TChan a)
dupTChan (TChan _ end) = cloneTChan (TChan end end)
cloneTChan (TChan start end) = readTVar start >>= newTVar >>= \copy -> pure (TChan copy end)

front :: TChan a -> STM (a, Place a)
front (TChan start _) = readTVar start >>= \(Place place) -> readTMVar place

readTChan, peekTChan :: TChan a -> STM a
readTChan channel@(TChan start _) = front channel >>= \(message, next) -> message <$ writeTVar start next
peekTChan channel = fst <$> front channel

tryReadTChan, tryPeekTChan :: TChan a -> STM (Maybe a)
tryReadTChan = optional . readTChan
tryPeekTChan = optional . peekTChan

writeTChan, unGetTChan :: TChan a -> a -> STM ()
writeTChan (TChan _ end) message = do
  Place place <- readTVar end
  next <- Place <$> newEmptyTMVar
  putTMVar place (message, next)
  writeTVar end next
unGetTChan (TChan start _) message = readTVar start >>= \next -> newTMVar (message, next) >>= writeTVar start . Place

isEmptyTChan :: TChan a -> STM Bool
isEmptyTChan channel = null <$> tryPeekTChan channel
