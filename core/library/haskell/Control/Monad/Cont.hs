-- | The continuation monad, with operations that work through any stack of transformers.
module Control.Monad.Cont (module Exported) where

import Control.Monad as Exported
import Control.Monad.Cont.Class as Exported
import Control.Monad.Trans as Exported
import Control.Monad.Trans.Cont as Exported hiding (callCC, evalCont, evalContT, reset, resetT, shift, shiftT)
