-- | The lazy writer transformer, which gives the same answer wherever a strict one gives any.
module Control.Monad.Trans.Writer.Strict (module Control.Monad.Trans.Writer.Lazy) where

import Control.Monad.Trans.Writer.Lazy
