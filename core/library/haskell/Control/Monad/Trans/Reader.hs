{-# LANGUAGE UndecidableInstances #-}

-- | The transformer that passes an environment to every step.
module Control.Monad.Trans.Reader where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Data.Functor.Identity
import qualified Faultline.Mtl.Classes as Class

newtype ReaderT r m a = ReaderT {runReaderT :: r -> m a}

type Reader r = ReaderT r Identity

instance Functor m => Functor (ReaderT r m) where
  fmap = mapReaderT . fmap

instance Applicative m => Applicative (ReaderT r m) where
  pure x = ReaderT (\_ -> pure x)
  ReaderT first <*> ReaderT second = ReaderT (\r -> first r <*> second r)
  ReaderT first *> ReaderT second = ReaderT (\r -> first r *> second r)

instance Monad m => Monad (ReaderT r m) where
  ReaderT run >>= continue = ReaderT (\r -> run r >>= \x -> runReaderT (continue x) r)

instance MonadFail m => MonadFail (ReaderT r m) where
  fail = lift . fail

instance Alternative m => Alternative (ReaderT r m) where
  empty = ReaderT (const empty)
  ReaderT first <|> ReaderT second = ReaderT (\r -> first r <|> second r)

instance MonadPlus m => MonadPlus (ReaderT r m)

instance MonadFix m => MonadFix (ReaderT r m) where
  mfix f = ReaderT (\r -> mfix (\x -> runReaderT (f x) r))

instance MonadTrans (ReaderT r) where
  lift = ReaderT . const

instance MonadIO m => MonadIO (ReaderT r m) where
  liftIO = lift . liftIO

instance Monad m => Class.MonadReader r (ReaderT r m) where
  ask = ask
  local = local

instance Class.MonadState s m => Class.MonadState s (ReaderT r m) where
  get = lift Class.get
  put = lift . Class.put
  state = lift . Class.state

instance Class.MonadWriter w m => Class.MonadWriter w (ReaderT r m) where
  tell = lift . Class.tell
  listen = mapReaderT Class.listen
  pass = mapReaderT Class.pass

instance Class.MonadError e m => Class.MonadError e (ReaderT r m) where
  throwError = lift . Class.throwError
  catchError (ReaderT run) handler =
    ReaderT (\r -> Class.catchError (run r) (\problem -> runReaderT (handler problem) r))

instance Class.MonadCont m => Class.MonadCont (ReaderT r m) where
  callCC f = ReaderT (\r -> Class.callCC (\exit -> runReaderT (f (lift . exit)) r))

runReader :: Reader r a -> r -> a
runReader action = runIdentity . runReaderT action

mapReader :: (a -> b) -> Reader r a -> Reader r b
mapReader = fmap

withReader :: (outer -> r) -> Reader r a -> Reader outer a
withReader = withReaderT

mapReaderT :: (m a -> n b) -> ReaderT r m a -> ReaderT r n b
mapReaderT f (ReaderT run) = ReaderT (f . run)

withReaderT :: (outer -> r) -> ReaderT r m a -> ReaderT outer m a
withReaderT f (ReaderT run) = ReaderT (run . f)

ask :: Monad m => ReaderT r m r
ask = ReaderT return

reader, asks :: Monad m => (r -> a) -> ReaderT r m a
reader f = ReaderT (return . f)
asks = reader

local :: (r -> r) -> ReaderT r m a -> ReaderT r m a
local = withReaderT
