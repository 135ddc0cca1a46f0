-- | Checking a property from a program's own @main@.
module Test.QuickCheck.Test
  ( Args (..), stdArgs, Result (..), isSuccess
  , quickCheck, quickCheckWith, quickCheckResult, quickCheckWithResult
  , verboseCheck, verboseCheckWith, verboseCheckResult, verboseCheckWithResult
  ) where

import Control.Monad (void, when)
import Data.IORef
import qualified Faultline.Base.Testing as Testing
import Faultline.QuickCheck.Search
import Faultline.Tests.Item
import System.IO.Unsafe (unsafePerformIO)
import Test.QuickCheck.Property

quickCheck, verboseCheck :: Testable p => p -> IO ()
quickCheck = quickCheckWith stdArgs
verboseCheck = quickCheck . verbose

quickCheckWith, verboseCheckWith :: Testable p => Args -> p -> IO ()
quickCheckWith args = void . quickCheckWithResult args
verboseCheckWith args = quickCheckWith args . verbose

quickCheckResult, verboseCheckResult :: Testable p => p -> IO Result
quickCheckResult = quickCheckWithResult stdArgs
verboseCheckResult = quickCheckResult . verbose

-- | Under analysis the property is only registered, and the result is a success so that the program goes on.
quickCheckWithResult, verboseCheckWithResult :: Testable p => Args -> p -> IO Result
quickCheckWithResult args p = do
  modifyIORef' checksSoFar (+ 1)
  number <- readIORef checksSoFar
  answer <- newIORef (Success 0 0 "")
  let name = "quickCheck " ++ show number
  Testing.submit [Testing.TestCase [] name Testing.Property (assertProperty args (property p))] $ do
    result <- search args (property p)
    when (chatty args) (putStr (output result))
    writeIORef answer result
  readIORef answer
verboseCheckWithResult args = quickCheckWithResult args . verbose

-- | These checks have no names, so they are numbered.
checksSoFar :: IORef Int
checksSoFar = unsafePerformIO (newIORef 0)
{-# NOINLINE checksSoFar #-}
