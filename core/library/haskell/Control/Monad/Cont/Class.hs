-- | Monads that can capture their continuation.
module Control.Monad.Cont.Class (MonadCont (..)) where

import Faultline.Mtl.Classes
