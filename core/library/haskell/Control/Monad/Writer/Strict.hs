-- | The lazy writer monad, which gives the same answer wherever a strict one gives any.
module Control.Monad.Writer.Strict (module Control.Monad.Writer.Lazy) where

import Control.Monad.Writer.Lazy
