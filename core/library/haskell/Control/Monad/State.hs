-- | The state monad, which is lazy unless asked otherwise.
module Control.Monad.State (module Control.Monad.State.Lazy) where

import Control.Monad.State.Lazy
