-- | Messages on standard error from pure code.
module Debug.Trace
  (trace, traceId, traceShow, traceShowId, traceWith, traceShowWith, traceStack, traceIO, traceM, traceShowM) where

import Faultline.Base.IO

-- | The message is evaluated first, so that a trace inside it does not split its line.
traceIO :: String -> IO ()
traceIO message = foldr seq (emitString 2 (message ++ "\n")) message

{-# NOINLINE trace #-}
trace, traceStack :: String -> a -> a
trace message x = unsafePerformIO (x <$ traceIO message)
traceStack = trace

traceId :: String -> String
traceId = traceWith id

traceShow :: Show a => a -> b -> b
traceShow = trace . show

traceShowId :: Show a => a -> a
traceShowId = traceWith show

traceWith :: (a -> String) -> a -> a
traceWith describe x = trace (describe x) x

traceShowWith :: Show b => (a -> b) -> a -> a
traceShowWith part = traceWith (show . part)

traceM :: Applicative f => String -> f ()
traceM message = trace message (pure ())

traceShowM :: (Show a, Applicative f) => a -> f ()
traceShowM = traceM . show
