-- | Monads in which an action can refer to its own result.
module Control.Monad.Fix (MonadFix (..), fix) where

import Control.Monad.ST
import Data.Function (fix)
import Data.Functor.Identity
import System.IO.Unsafe (unsafeFixIO)

class Monad m => MonadFix m where
  mfix :: (a -> m a) -> m a

instance MonadFix Maybe where
  mfix f = fix (f . maybe (error "mfix Maybe: Nothing") id)

instance MonadFix (Either e) where
  mfix f = fix (f . either (\_ -> error "mfix Either: Left") id)

instance MonadFix [] where
  mfix f = concat (takeWhile (not . null) [fix (take 1 . drop position . f . head) | position <- [0 ..]])

instance MonadFix ((->) r) where
  mfix f shared = fix (`f` shared)

instance MonadFix Identity where
  mfix f = fix (f . runIdentity)

instance MonadFix IO where
  mfix = unsafeFixIO

instance MonadFix (ST s) where
  mfix = fixST
