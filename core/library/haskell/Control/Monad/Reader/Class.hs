-- | Monads that read a shared environment.
module Control.Monad.Reader.Class (MonadReader (..), asks) where

import Faultline.Mtl.Classes

asks :: MonadReader r m => (r -> a) -> m a
asks = reader
