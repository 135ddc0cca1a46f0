-- | Transactions on shared variables.
--
-- Invariant: no thread is switched inside a transaction, so it writes in place and only needs to be able to undo.
module Faultline.Base.Transaction where

import Control.Exception
import Control.Monad
import Faultline.Base.Alternative
import Faultline.Base.Effect
import Faultline.Base.Scheduler

-- | Takes the log of how to undo its writes, latest first.
newtype STM a = STM {runSTM :: IORef [IO ()] -> IO a}

newtype TVar a = TVar (IORef a)
  deriving (Eq)

data Retry = Retry
  deriving (Show)

instance Exception Retry

instance Functor STM where
  fmap = liftM

instance Applicative STM where
  pure x = STM (\_ -> pure x)
  (<*>) = ap

instance Monad STM where
  action >>= next = STM (\undo -> runSTM action undo >>= \x -> runSTM (next x) undo)

instance Alternative STM where
  empty = retry
  (<|>) = orElse

instance MonadPlus STM

-- | The threads that will try again after any write.
{-# NOINLINE retrying #-}
retrying :: WaitQueue
retrying = unsafePerformIO newWaitQueue

atomically :: STM a -> IO a
atomically transaction = try (tentatively transaction) >>= \outcome -> case outcome of
  Left Retry -> waitOn BlockedIndefinitelyOnSTM retrying >> atomically transaction
  Right (x, writes) -> x <$ unless (null writes) (wakeAll retrying)

-- | Undoes the writes if the transaction throws, and otherwise hands over their log.
tentatively :: STM a -> IO (a, [IO ()])
tentatively transaction = do
  undo <- newIORef []
  x <- runSTM transaction undo `onException` (readIORef undo >>= sequence_)
  (,) x <$> readIORef undo

recovering :: (SomeException -> Maybe (STM a)) -> STM a -> STM a
recovering select transaction = STM $ \undo -> tryJust select (tentatively transaction) >>= \outcome -> case outcome of
  Left fallback -> runSTM fallback undo
  Right (x, writes) -> x <$ modifyIORef undo (writes ++)

retry :: STM a
retry = throwSTM Retry

orElse :: STM a -> STM a -> STM a
orElse first second = recovering (fmap (\Retry -> second) . fromException) first

check :: Bool -> STM ()
check = guard

throwSTM :: Exception e => e -> STM a
throwSTM problem = STM (\_ -> throwIO problem)

catchSTM :: Exception e => STM a -> (e -> STM a) -> STM a
catchSTM transaction handler = recovering select transaction
  where
    select problem = case fromException problem of
      Just Retry -> Nothing
      Nothing -> handler <$> fromException problem

newTVarIO :: a -> IO (TVar a)
newTVarIO x = TVar <$> newIORef x

readTVarIO :: TVar a -> IO a
readTVarIO (TVar reference) = readIORef reference

newTVar :: a -> STM (TVar a)
newTVar x = STM (\_ -> newTVarIO x)

readTVar :: TVar a -> STM a
readTVar variable = STM (\_ -> readTVarIO variable)

writeTVar :: TVar a -> a -> STM ()
writeTVar (TVar reference) new = STM $ \undo -> do
  old <- readIORef reference
  modifyIORef' undo (writeIORef reference old :)
  writeIORef reference new
