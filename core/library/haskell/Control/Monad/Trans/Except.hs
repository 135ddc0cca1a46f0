{-# LANGUAGE UndecidableInstances #-}

-- | The transformer that stops at the first error.
module Control.Monad.Trans.Except where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Data.Functor.Identity
import qualified Faultline.Mtl.Classes as Class

newtype ExceptT e m a = ExceptT (m (Either e a))

type Except e = ExceptT e Identity

instance Eq (m (Either e a)) => Eq (ExceptT e m a) where
  ExceptT a == ExceptT b = a == b

instance Show (m (Either e a)) => Show (ExceptT e m a) where
  showsPrec precedence (ExceptT inner) = showParen (precedence > 10) (showString "ExceptT " . showsPrec 11 inner)

instance Functor m => Functor (ExceptT e m) where
  fmap = mapExceptT . fmap . fmap

instance Foldable m => Foldable (ExceptT e m) where
  foldr f z = foldr (flip (foldr f)) z . runExceptT

instance Traversable m => Traversable (ExceptT e m) where
  traverse f = fmap ExceptT . traverse (traverse f) . runExceptT

instance Monad m => Applicative (ExceptT e m) where
  pure = except . Right
  (<*>) = ap
  first *> second = first >>= \_ -> second

instance Monad m => Monad (ExceptT e m) where
  ExceptT run >>= continue = ExceptT (run >>= either (return . Left) (runExceptT . continue))

instance MonadFail m => MonadFail (ExceptT e m) where
  fail = ExceptT . fail

instance (Monad m, Monoid e) => Alternative (ExceptT e m) where
  empty = throwE mempty
  first <|> second = catchE first (\problem -> withExceptT (problem <>) second)

instance (Monad m, Monoid e) => MonadPlus (ExceptT e m)

instance MonadFix m => MonadFix (ExceptT e m) where
  mfix f = ExceptT (mfix (runExceptT . f . either (error "mfix (ExceptT): inner computation returned Left value") id))

instance MonadTrans (ExceptT e) where
  lift = ExceptT . liftM Right

instance MonadIO m => MonadIO (ExceptT e m) where
  liftIO = lift . liftIO

instance Monad m => Class.MonadError e (ExceptT e m) where
  throwError = throwE
  catchError = catchE

instance Class.MonadState s m => Class.MonadState s (ExceptT e m) where
  get = lift Class.get
  put = lift . Class.put
  state = lift . Class.state

instance Class.MonadReader r m => Class.MonadReader r (ExceptT e m) where
  ask = lift Class.ask
  local = mapExceptT . Class.local

instance Class.MonadWriter w m => Class.MonadWriter w (ExceptT e m) where
  tell = lift . Class.tell
  listen = mapExceptT Class.listenInside
  pass = mapExceptT Class.passInside

instance Class.MonadCont m => Class.MonadCont (ExceptT e m) where
  callCC f = ExceptT (Class.callCC (\exit -> runExceptT (f (ExceptT . exit . Right))))

runExceptT :: ExceptT e m a -> m (Either e a)
runExceptT (ExceptT run) = run

runExcept :: Except e a -> Either e a
runExcept = runIdentity . runExceptT

except :: Monad m => Either e a -> ExceptT e m a
except = ExceptT . return

mapExcept :: (Either e a -> Either f b) -> Except e a -> Except f b
mapExcept = mapExceptT . fmap

withExcept :: (e -> f) -> Except e a -> Except f a
withExcept = withExceptT

mapExceptT :: (m (Either e a) -> n (Either f b)) -> ExceptT e m a -> ExceptT f n b
mapExceptT f = ExceptT . f . runExceptT

withExceptT :: Functor m => (e -> f) -> ExceptT e m a -> ExceptT f m a
withExceptT f = mapExceptT (fmap (either (Left . f) Right))

throwE :: Monad m => e -> ExceptT e m a
throwE = except . Left

catchE :: Monad m => ExceptT e m a -> (e -> ExceptT f m a) -> ExceptT f m a
catchE (ExceptT run) handler = ExceptT (run >>= either (runExceptT . handler) (return . Right))
