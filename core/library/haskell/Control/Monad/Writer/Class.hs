-- | Monads that accumulate output.
module Control.Monad.Writer.Class (MonadWriter (..), listens, censor) where

import Faultline.Mtl.Classes

listens :: MonadWriter w m => (w -> b) -> m a -> m (a, b)
listens f action = fmap (\ ~(x, output) -> (x, f output)) (listen action)

censor :: MonadWriter w m => (w -> w) -> m a -> m a
censor f action = pass (fmap (\x -> (x, f)) action)
