-- | Mutable arrays in 'ST'.
module Data.Array.ST (STArray, STUArray, module Data.Array.MArray, runSTArray, runSTUArray) where

import Control.Monad.ST
import Data.Array (Array)
import Data.Array.MArray
import Faultline.Array.Classes

runSTArray :: (forall s. ST s (STArray s i e)) -> Array i e
runSTArray action = runST (action >>= \(STArray finished) -> pure finished)

runSTUArray :: (forall s. ST s (STUArray s i e)) -> UArray i e
runSTUArray action = runST (action >>= \(STUArray finished) -> pure (UArray finished))
