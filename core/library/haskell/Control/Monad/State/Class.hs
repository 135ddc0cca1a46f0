-- | Monads that carry a state.
module Control.Monad.State.Class (MonadState (..), modify, modify', gets) where

import Faultline.Mtl.Classes

modify, modify' :: MonadState s m => (s -> s) -> m ()
modify f = state (\s -> ((), f s))
modify' f = get >>= \s -> put $! f s

gets :: MonadState s m => (s -> a) -> m a
gets f = get >>= \s -> return (f s)
