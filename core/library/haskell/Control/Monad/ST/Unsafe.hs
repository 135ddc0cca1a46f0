-- | Ways round the isolation of 'ST'.
module Control.Monad.ST.Unsafe (unsafeIOToST, unsafeSTToIO, unsafeInterleaveST) where

import Faultline.Base.Effect
import Faultline.Base.ST

unsafeInterleaveST :: ST s a -> ST s a
unsafeInterleaveST action = unsafeIOToST (unsafeInterleaveIO (unsafeSTToIO action))
