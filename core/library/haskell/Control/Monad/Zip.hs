-- | Monads whose values can be paired off.
module Control.Monad.Zip (MonadZip (..)) where

import Control.Monad (liftM2)
import Data.Functor.Identity
import qualified Data.List.NonEmpty as NonEmpty

class Monad m => MonadZip m where
  mzip :: m a -> m b -> m (a, b)
  mzipWith :: (a -> b -> c) -> m a -> m b -> m c
  munzip :: m (a, b) -> (m a, m b)
  mzip = mzipWith (,)
  mzipWith f left right = fmap (uncurry f) (mzip left right)
  munzip = NonEmpty.unzip
  {-# MINIMAL mzip | mzipWith #-}

instance MonadZip [] where
  mzipWith = zipWith

instance MonadZip NonEmpty.NonEmpty where
  mzipWith = NonEmpty.zipWith

instance MonadZip Maybe where
  mzipWith = liftM2

instance MonadZip Identity where
  mzipWith = liftM2
