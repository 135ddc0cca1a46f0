-- | The writer monad, with operations that work through any stack of transformers.
module Control.Monad.Writer.Lazy (module Exported) where

import Control.Monad as Exported
import Control.Monad.Fix as Exported
import Control.Monad.Trans as Exported
import Control.Monad.Trans.Writer.Lazy as Exported hiding (censor, listen, listens, pass, tell, writer)
import Control.Monad.Writer.Class as Exported
import Data.Monoid as Exported
