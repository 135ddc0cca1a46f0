-- | Monads that can throw and catch errors.
module Control.Monad.Error.Class (MonadError (..), liftEither) where

import Control.Exception (IOException, catch)
import Faultline.Mtl.Classes

instance MonadError IOException IO where
  throwError = ioError
  catchError = catch

liftEither :: MonadError e m => Either e a -> m a
liftEither = either throwError return
