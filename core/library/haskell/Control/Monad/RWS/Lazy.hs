-- | The reader, writer and state monad, with operations that work through any stack of transformers.
module Control.Monad.RWS.Lazy (module Exported) where

import Control.Monad as Exported
import Control.Monad.Fix as Exported
import Control.Monad.RWS.Class as Exported
import Control.Monad.Trans as Exported
import Control.Monad.Trans.RWS.Lazy as Exported hiding
  (ask, asks, censor, get, gets, listen, listens, local, modify, pass, put, reader, state, tell, writer)
import Data.Monoid as Exported
