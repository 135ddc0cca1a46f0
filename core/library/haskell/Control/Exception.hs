-- | Throwing, catching and cleaning up.
--
-- Threads switch only where one waits, so masking has nothing to hold back.
module Control.Exception
  ( SomeException (..), Exception (..), IOException, ArithException (..), ArrayException (..), AssertionFailed (..)
  , ErrorCall (..), PatternMatchFail (..), NonTermination (..), NoMethodError (..), RecSelError (..), TypeError (..)
  , SomeAsyncException (..), AsyncException (..), asyncExceptionToException, asyncExceptionFromException
  , BlockedIndefinitelyOnMVar (..), BlockedIndefinitelyOnSTM (..)
  , throw, throwIO, ioError, catch, catches, Handler (..), catchJust, handle, handleJust, try, tryJust
  , evaluate, mapException, assert, mask, mask_, uninterruptibleMask, uninterruptibleMask_
  , bracket, bracket_, bracketOnError, finally, onException
  ) where

import Faultline.Base.Core (ArithException (..))
import Faultline.Base.Effect
import Faultline.Base.Exception
import Faultline.Base.Typeable

-- * Catching

handle :: Exception e => (e -> IO a) -> IO a -> IO a
handle handler action = catch action handler

catchJust :: Exception e => (e -> Maybe b) -> IO a -> (b -> IO a) -> IO a
catchJust select action handler = catch action (\problem -> maybe (throwIO problem) handler (select problem))

handleJust :: Exception e => (e -> Maybe b) -> (b -> IO a) -> IO a -> IO a
handleJust select handler action = catchJust select action handler

tryJust :: Exception e => (e -> Maybe b) -> IO a -> IO (Either b a)
tryJust select action = catchJust select (fmap Right action) (pure . Left)

data Handler a = forall e. Exception e => Handler (e -> IO a)

instance Functor Handler where
  fmap f (Handler handler) = Handler (fmap f . handler)

catches :: IO a -> [Handler a] -> IO a
catches action handlers = catch action (\problem -> foldr (attempt problem) (throwIO problem) handlers)
  where
    attempt :: SomeException -> Handler b -> IO b -> IO b
    attempt problem (Handler handler) others = maybe others handler (fromException problem)

mapException :: (Exception e, Exception f) => (e -> f) -> a -> a
mapException convert x = unsafePerformIO (catch (evaluate x) (throwIO . convert))

assert :: Bool -> a -> a
assert holds x = if holds then x else throw (AssertionFailed "Assertion failed")

-- * Cleaning up

mask, uninterruptibleMask :: ((forall a. IO a -> IO a) -> IO b) -> IO b
mask action = action id
uninterruptibleMask action = action id

mask_, uninterruptibleMask_ :: IO a -> IO a
mask_ action = action
uninterruptibleMask_ action = action

onException, finally :: IO a -> IO b -> IO a
onException action cleanUp = catch action (\(problem :: SomeException) -> cleanUp >> throwIO problem)
finally action cleanUp = onException action cleanUp <* cleanUp

bracket, bracketOnError :: IO a -> (a -> IO b) -> (a -> IO c) -> IO c
bracket acquire release use = acquire >>= \resource -> use resource `finally` release resource
bracketOnError acquire release use = acquire >>= \resource -> use resource `onException` release resource

bracket_ :: IO a -> IO b -> IO c -> IO c
bracket_ before after action = before >> (action `finally` after)

-- * Exceptions

data ArrayException = IndexOutOfBounds String | UndefinedElement String
  deriving (Eq, Ord)

instance Show ArrayException where
  show problem = case problem of
    IndexOutOfBounds detail -> "array index out of range" ++ explained detail
    UndefinedElement detail -> "undefined array element" ++ explained detail
    where
      explained detail = if null detail then "" else ": " ++ detail

instance Exception ArrayException

newtype AssertionFailed = AssertionFailed String

instance Show AssertionFailed where
  show (AssertionFailed message) = message

instance Exception AssertionFailed

newtype NoMethodError = NoMethodError String

instance Show NoMethodError where
  show (NoMethodError message) = message

instance Exception NoMethodError

newtype RecSelError = RecSelError String

instance Show RecSelError where
  show (RecSelError message) = message

instance Exception RecSelError

newtype TypeError = TypeError String

instance Show TypeError where
  show (TypeError message) = message

instance Exception TypeError

data NonTermination = NonTermination

instance Show NonTermination where
  show _ = "<<loop>>"

instance Exception NonTermination

data BlockedIndefinitelyOnMVar = BlockedIndefinitelyOnMVar

instance Show BlockedIndefinitelyOnMVar where
  show _ = "thread blocked indefinitely in an MVar operation"

instance Exception BlockedIndefinitelyOnMVar

data BlockedIndefinitelyOnSTM = BlockedIndefinitelyOnSTM

instance Show BlockedIndefinitelyOnSTM where
  show _ = "thread blocked indefinitely in an STM transaction"

instance Exception BlockedIndefinitelyOnSTM

data SomeAsyncException = forall e. Exception e => SomeAsyncException e

instance Show SomeAsyncException where
  show (SomeAsyncException problem) = show problem

instance Exception SomeAsyncException

asyncExceptionToException :: Exception e => e -> SomeException
asyncExceptionToException problem = toException (SomeAsyncException problem)

asyncExceptionFromException :: Exception e => SomeException -> Maybe e
asyncExceptionFromException wrapped = fromException wrapped >>= \(SomeAsyncException problem) -> cast problem

data AsyncException = StackOverflow | HeapOverflow | ThreadKilled | UserInterrupt
  deriving (Eq, Ord)

instance Show AsyncException where
  show StackOverflow = "stack overflow"
  show HeapOverflow = "heap overflow"
  show ThreadKilled = "thread killed"
  show UserInterrupt = "user interrupt"

instance Exception AsyncException where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException
