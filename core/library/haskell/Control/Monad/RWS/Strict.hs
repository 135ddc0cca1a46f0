-- | The lazy reader, writer and state monad, which gives the same answer wherever a strict one gives any.
module Control.Monad.RWS.Strict (module Control.Monad.RWS.Lazy) where

import Control.Monad.RWS.Lazy
