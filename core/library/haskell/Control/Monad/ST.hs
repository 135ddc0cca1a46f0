-- | Local mutable state inside a pure computation.
module Control.Monad.ST (ST, RealWorld, runST, fixST, stToIO) where

import Faultline.Base.ST
import System.IO.Unsafe (unsafeFixIO)

fixST :: (a -> ST s a) -> ST s a
fixST f = unsafeIOToST (unsafeFixIO (unsafeSTToIO . f))

stToIO :: ST RealWorld a -> IO a
stToIO = unsafeSTToIO
