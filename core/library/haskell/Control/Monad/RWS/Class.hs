{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | Monads that are a reader, a writer and a state at once.
module Control.Monad.RWS.Class (MonadRWS, module Exported) where

import Control.Monad.Reader.Class as Exported
import Control.Monad.State.Class as Exported
import Control.Monad.Trans.RWS.Lazy (RWST)
import Control.Monad.Writer.Class as Exported

class (MonadReader r m, MonadWriter w m, MonadState s m) => MonadRWS r w s m | m -> r, m -> w, m -> s

instance (Monoid w, Monad m) => MonadRWS r w s (RWST r w s m)
