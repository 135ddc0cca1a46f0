-- | Unbounded channels between threads.
module Control.Concurrent.Chan (Chan, newChan, writeChan, readChan, dupChan, getChanContents, writeList2Chan) where

import Control.Concurrent.MVar
import Faultline.Base.Effect

-- | A place in the sequence of messages, filled when that message is written.
newtype Place a = Place (MVar (a, Place a))

-- | The next place to read, and the next to write.
data Chan a = Chan (MVar (Place a)) (IORef (Place a))
  deriving (Eq)

newChan :: IO (Chan a)
newChan = do
  start <- Place <$> newEmptyMVar
  Chan <$> newMVar start <*> newIORef start

writeChan :: Chan a -> a -> IO ()
writeChan (Chan _ end) message = do
  Place place <- readIORef end
  next <- Place <$> newEmptyMVar
  writeIORef end next
  putMVar place (message, next)

readChan :: Chan a -> IO a
readChan (Chan start _) =
  modifyMVar start (\(Place place) -> fmap (\(message, next) -> (next, message)) (readMVar place))

dupChan :: Chan a -> IO (Chan a)
dupChan (Chan _ end) = readIORef end >>= newMVar >>= \start -> pure (Chan start end)

getChanContents :: Chan a -> IO [a]
getChanContents channel = unsafeInterleaveIO ((:) <$> readChan channel <*> getChanContents channel)

writeList2Chan :: Chan a -> [a] -> IO ()
writeList2Chan channel = mapM_ (writeChan channel)
