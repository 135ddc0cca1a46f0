{-# LANGUAGE UndecidableInstances #-}

-- | The transformer that gathers output, which can be read before the steps are over.
module Control.Monad.Trans.Writer.Lazy where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Data.Functor.Identity
import qualified Faultline.Mtl.Classes as Class

newtype WriterT w m a = WriterT {runWriterT :: m (a, w)}

type Writer w = WriterT w Identity

instance Eq (m (a, w)) => Eq (WriterT w m a) where
  WriterT a == WriterT b = a == b

instance Show (m (a, w)) => Show (WriterT w m a) where
  showsPrec precedence (WriterT inner) = showParen (precedence > 10) (showString "WriterT " . showsPrec 11 inner)

instance Functor m => Functor (WriterT w m) where
  fmap f = mapWriterT (fmap (\ ~(x, output) -> (f x, output)))

instance (Monoid w, Applicative m) => Applicative (WriterT w m) where
  pure x = WriterT (pure (x, mempty))
  WriterT first <*> WriterT second = WriterT (liftA2 (\ ~(f, early) ~(x, late) -> (f x, early <> late)) first second)

instance (Monoid w, Monad m) => Monad (WriterT w m) where
  WriterT run >>= continue = WriterT $
    run >>= \ ~(x, early) -> runWriterT (continue x) >>= \ ~(y, late) -> return (y, early <> late)

instance (Monoid w, MonadFail m) => MonadFail (WriterT w m) where
  fail = WriterT . fail

instance (Monoid w, Alternative m) => Alternative (WriterT w m) where
  empty = WriterT empty
  WriterT first <|> WriterT second = WriterT (first <|> second)

instance (Monoid w, MonadPlus m) => MonadPlus (WriterT w m)

instance (Monoid w, MonadFix m) => MonadFix (WriterT w m) where
  mfix f = WriterT (mfix (runWriterT . f . fst))

instance Monoid w => MonadTrans (WriterT w) where
  lift action = WriterT (action >>= \x -> return (x, mempty))

instance (Monoid w, MonadIO m) => MonadIO (WriterT w m) where
  liftIO = lift . liftIO

instance (Monoid w, Monad m) => Class.MonadWriter w (WriterT w m) where
  writer = writer
  tell = tell
  listen = listen
  pass = pass

instance (Monoid w, Class.MonadState s m) => Class.MonadState s (WriterT w m) where
  get = lift Class.get
  put = lift . Class.put
  state = lift . Class.state

instance (Monoid w, Class.MonadReader r m) => Class.MonadReader r (WriterT w m) where
  ask = lift Class.ask
  local = mapWriterT . Class.local

instance (Monoid w, Class.MonadError e m) => Class.MonadError e (WriterT w m) where
  throwError = lift . Class.throwError
  catchError (WriterT run) handler = WriterT (Class.catchError run (runWriterT . handler))

instance (Monoid w, Class.MonadCont m) => Class.MonadCont (WriterT w m) where
  callCC f = WriterT (Class.callCC (\exit -> runWriterT (f (\x -> WriterT (exit (x, mempty))))))

runWriter :: Writer w a -> (a, w)
runWriter = runIdentity . runWriterT

execWriter :: Writer w a -> w
execWriter = snd . runWriter

mapWriter :: ((a, w) -> (b, v)) -> Writer w a -> Writer v b
mapWriter = mapWriterT . fmap

execWriterT :: Monad m => WriterT w m a -> m w
execWriterT = fmap snd . runWriterT

mapWriterT :: (m (a, w) -> n (b, v)) -> WriterT w m a -> WriterT v n b
mapWriterT f = WriterT . f . runWriterT

writer :: Monad m => (a, w) -> WriterT w m a
writer = WriterT . return

tell :: Monad m => w -> WriterT w m ()
tell output = writer ((), output)

listen :: Monad m => WriterT w m a -> WriterT w m (a, w)
listen = listens id

listens :: Monad m => (w -> b) -> WriterT w m a -> WriterT w m (a, b)
listens f = mapWriterT (fmap (\ ~(x, output) -> ((x, f output), output)))

pass :: Monad m => WriterT w m (a, w -> w) -> WriterT w m a
pass = mapWriterT (fmap (\ ~((x, change), output) -> (x, change output)))

censor :: Monad m => (w -> w) -> WriterT w m a -> WriterT w m a
censor change = pass . fmap (\x -> (x, change))
