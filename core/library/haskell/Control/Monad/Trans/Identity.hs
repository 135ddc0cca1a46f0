{-# LANGUAGE UndecidableInstances #-}

-- | The transformer that adds nothing.
module Control.Monad.Trans.Identity where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import qualified Faultline.Mtl.Classes as Class

newtype IdentityT m a = IdentityT {runIdentityT :: m a}
  deriving (Functor, Applicative, Monad, MonadFail, Alternative, MonadPlus, MonadFix, MonadIO, Class.MonadCont)

instance Eq (m a) => Eq (IdentityT m a) where
  IdentityT a == IdentityT b = a == b

instance Show (m a) => Show (IdentityT m a) where
  showsPrec precedence (IdentityT inner) = showParen (precedence > 10) (showString "IdentityT " . showsPrec 11 inner)

instance MonadTrans IdentityT where
  lift = IdentityT

instance Class.MonadState s m => Class.MonadState s (IdentityT m) where
  get = lift Class.get
  put = lift . Class.put
  state = lift . Class.state

instance Class.MonadReader r m => Class.MonadReader r (IdentityT m) where
  ask = lift Class.ask
  local = mapIdentityT . Class.local

instance Class.MonadWriter w m => Class.MonadWriter w (IdentityT m) where
  tell = lift . Class.tell
  listen = mapIdentityT Class.listen
  pass = mapIdentityT Class.pass

instance Class.MonadError e m => Class.MonadError e (IdentityT m) where
  throwError = lift . Class.throwError
  catchError (IdentityT run) handler = IdentityT (Class.catchError run (runIdentityT . handler))

mapIdentityT :: (m a -> n b) -> IdentityT m a -> IdentityT n b
mapIdentityT f = IdentityT . f . runIdentityT
