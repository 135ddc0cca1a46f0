-- | Giving up on an action that waits too long. Computing takes no time on the simulated clock.
module System.Timeout (timeout) where

import Control.Concurrent
import Control.Exception
import Control.Monad
import Data.IORef

-- | The reference tells one call's exception from another's.
newtype Timeout = Timeout (IORef ())
  deriving (Eq)

instance Show Timeout where
  show _ = "<<timeout>>"

instance Exception Timeout where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

timeout :: Int -> IO a -> IO (Maybe a)
timeout microseconds action
  | microseconds < 0 = Just <$> action
  | microseconds == 0 = pure Nothing
  | otherwise = do
      self <- myThreadId
      expired <- Timeout <$> newIORef ()
      let timer = forkIO (threadDelay microseconds >> throwTo self expired)
      handleJust (guard . (== expired)) (\() -> pure Nothing) (bracket timer killThread (\_ -> Just <$> action))
