-- | The lazy reader, writer and state transformer, which gives the same answer wherever a strict one gives any.
module Control.Monad.Trans.RWS.Strict (module Control.Monad.Trans.RWS.Lazy) where

import Control.Monad.Trans.RWS.Lazy
