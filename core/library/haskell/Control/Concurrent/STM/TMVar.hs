-- | Transactional boxes that are full or empty.
module Control.Concurrent.STM.TMVar
  ( TMVar, newTMVar, newTMVarIO, newEmptyTMVar, newEmptyTMVarIO, takeTMVar, putTMVar, readTMVar, swapTMVar
  , tryTakeTMVar, tryPutTMVar, tryReadTMVar, isEmptyTMVar
  ) where

import Control.Applicative (optional)
import Faultline.Base.Transaction

newtype TMVar a = TMVar (TVar (Maybe a))
  deriving (Eq)

newTMVar :: a -> STM (TMVar a)
newTMVar x = TMVar <$> newTVar (Just x)

newTMVarIO :: a -> IO (TMVar a)
newTMVarIO = atomically . newTMVar

newEmptyTMVar :: STM (TMVar a)
newEmptyTMVar = TMVar <$> newTVar Nothing

newEmptyTMVarIO :: IO (TMVar a)
newEmptyTMVarIO = atomically newEmptyTMVar

readTMVar, takeTMVar :: TMVar a -> STM a
readTMVar box = tryReadTMVar box >>= maybe retry pure
takeTMVar box@(TMVar contents) = readTMVar box <* writeTVar contents Nothing

putTMVar :: TMVar a -> a -> STM ()
putTMVar box@(TMVar contents) x = isEmptyTMVar box >>= check >> writeTVar contents (Just x)

swapTMVar :: TMVar a -> a -> STM a
swapTMVar box new = takeTMVar box <* putTMVar box new

tryReadTMVar, tryTakeTMVar :: TMVar a -> STM (Maybe a)
tryReadTMVar (TMVar contents) = readTVar contents
tryTakeTMVar = optional . takeTMVar

tryPutTMVar :: TMVar a -> a -> STM Bool
tryPutTMVar box x = (True <$ putTMVar box x) `orElse` pure False

isEmptyTMVar :: TMVar a -> STM Bool
isEmptyTMVar box = null <$> tryReadTMVar box
