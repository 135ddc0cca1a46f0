-- | The strict state monad, with operations that work through any stack of transformers.
module Control.Monad.State.Strict (module Exported) where

import Control.Monad as Exported
import Control.Monad.Fix as Exported
import Control.Monad.State.Class as Exported
import Control.Monad.Trans as Exported
import Control.Monad.Trans.State.Strict as Exported hiding (get, gets, modify, modify', put, state)
