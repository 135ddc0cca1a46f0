-- | Threads, which take turns in a fixed order.
module Control.Concurrent
  ( ThreadId, myThreadId, forkIO, forkOS, forkFinally, killThread, throwTo, yield, threadDelay
  , getNumCapabilities, setNumCapabilities, module Control.Concurrent.MVar, module Control.Concurrent.Chan
  ) where

import Control.Concurrent.Chan
import Control.Concurrent.MVar
import Control.Exception
import Faultline.Base.Scheduler

forkOS :: IO () -> IO ThreadId
forkOS = forkIO

forkFinally :: IO a -> (Either SomeException a -> IO ()) -> IO ThreadId
forkFinally action finish = forkIO (try action >>= finish)

killThread :: ThreadId -> IO ()
killThread thread = throwTo thread ThreadKilled

getNumCapabilities :: IO Int
getNumCapabilities = pure 1

-- | There is one processor, whatever is asked for.
setNumCapabilities :: Int -> IO ()
setNumCapabilities _ = pure ()
