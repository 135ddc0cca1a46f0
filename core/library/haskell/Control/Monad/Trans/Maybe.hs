{-# LANGUAGE UndecidableInstances #-}

-- | The transformer that stops at the first 'Nothing'.
module Control.Monad.Trans.Maybe where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Control.Monad.Trans.Except (ExceptT (..))
import qualified Faultline.Mtl.Classes as Class

newtype MaybeT m a = MaybeT {runMaybeT :: m (Maybe a)}

instance Eq (m (Maybe a)) => Eq (MaybeT m a) where
  MaybeT a == MaybeT b = a == b

instance Show (m (Maybe a)) => Show (MaybeT m a) where
  showsPrec precedence (MaybeT inner) = showParen (precedence > 10) (showString "MaybeT " . showsPrec 11 inner)

instance Functor m => Functor (MaybeT m) where
  fmap = mapMaybeT . fmap . fmap

instance Foldable m => Foldable (MaybeT m) where
  foldr f z = foldr (flip (foldr f)) z . runMaybeT

instance Traversable m => Traversable (MaybeT m) where
  traverse f = fmap MaybeT . traverse (traverse f) . runMaybeT

instance Monad m => Applicative (MaybeT m) where
  pure = MaybeT . return . Just
  (<*>) = ap
  first *> second = first >>= \_ -> second

instance Monad m => Monad (MaybeT m) where
  MaybeT run >>= continue = MaybeT (run >>= maybe (return Nothing) (runMaybeT . continue))

instance Monad m => MonadFail (MaybeT m) where
  fail _ = empty

instance Monad m => Alternative (MaybeT m) where
  empty = MaybeT (return Nothing)
  MaybeT first <|> MaybeT second = MaybeT (first >>= maybe second (return . Just))

instance Monad m => MonadPlus (MaybeT m)

instance MonadFix m => MonadFix (MaybeT m) where
  mfix f = MaybeT (mfix (runMaybeT . f . maybe (error "mfix (MaybeT): inner computation returned Nothing") id))

instance MonadTrans MaybeT where
  lift = MaybeT . liftM Just

instance MonadIO m => MonadIO (MaybeT m) where
  liftIO = lift . liftIO

instance Class.MonadState s m => Class.MonadState s (MaybeT m) where
  get = lift Class.get
  put = lift . Class.put
  state = lift . Class.state

instance Class.MonadReader r m => Class.MonadReader r (MaybeT m) where
  ask = lift Class.ask
  local = mapMaybeT . Class.local

instance Class.MonadWriter w m => Class.MonadWriter w (MaybeT m) where
  tell = lift . Class.tell
  listen = mapMaybeT Class.listenInside
  pass = mapMaybeT Class.passInside

instance Class.MonadError e m => Class.MonadError e (MaybeT m) where
  throwError = lift . Class.throwError
  catchError (MaybeT run) handler = MaybeT (Class.catchError run (runMaybeT . handler))

instance Class.MonadCont m => Class.MonadCont (MaybeT m) where
  callCC f = MaybeT (Class.callCC (\exit -> runMaybeT (f (MaybeT . exit . Just))))

mapMaybeT :: (m (Maybe a) -> n (Maybe b)) -> MaybeT m a -> MaybeT n b
mapMaybeT f = MaybeT . f . runMaybeT

maybeToExceptT :: Functor m => e -> MaybeT m a -> ExceptT e m a
maybeToExceptT problem = ExceptT . fmap (maybe (Left problem) Right) . runMaybeT

exceptToMaybeT :: Functor m => ExceptT e m a -> MaybeT m a
exceptToMaybeT (ExceptT run) = MaybeT (fmap (either (const Nothing) Just) run)
