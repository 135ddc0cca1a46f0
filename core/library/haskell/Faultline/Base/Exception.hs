{-# LANGUAGE NoImplicitPrelude #-}

-- | Throwing and catching, and the exceptions that the Prelude can raise.
--
-- Invariant: a handler sees every failure as a 'SomeException', whichever kind of 'Thrown' carried it.
module Faultline.Base.Exception where

import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.Effect
import Faultline.Base.Monad
import Faultline.Base.Read
import Faultline.Base.Show
import Faultline.Base.Typeable
import Faultline.Primitive

data SomeException = forall e. Exception e => SomeException e

class (Typeable e, Show e) => Exception e where
  toException :: e -> SomeException
  fromException :: SomeException -> Maybe e
  displayException :: e -> String
  toException problem = SomeException problem
  fromException (SomeException problem) = cast problem
  displayException problem = show problem

instance Show SomeException where
  showsPrec precedence (SomeException problem) = showsPrec precedence problem

instance Exception SomeException where
  toException problem = problem
  fromException problem = Just problem
  displayException (SomeException problem) = displayException problem

-- * Throwing and catching

throw :: Exception e => e -> a
throw problem = primThrow (ThrownException (toException problem))

throwIO :: Exception e => e -> IO a
throwIO problem = IO (\_ -> throw problem)

evaluate :: a -> IO a
evaluate x = IO (\_ -> primSeq x (Done x))

catch :: Exception e => IO a -> (e -> IO a) -> IO a
catch action handler = IO (\world -> primCatch (\inner -> runIO action inner) recover world)
  where
    recover thrown world = case fromException (caught thrown) of
      Just problem -> runIO (handler problem) world
      Nothing -> primThrow thrown

caught :: Thrown -> SomeException
caught (ThrownError message) = SomeException (ErrorCall message)
caught (ThrownPattern message) = SomeException (PatternMatchFail message)
caught (ThrownArithmetic reason) = SomeException reason
caught (ThrownException problem) = primCoerce problem

try :: Exception e => IO a -> IO (Either e a)
try action = catch (fmap Right action) (\problem -> pure (Left problem))

-- * Failures of pure code

newtype ErrorCall = ErrorCall String
  deriving (Eq, Ord)

instance Show ErrorCall where
  showsPrec _ (ErrorCall message) = showString message

instance Exception ErrorCall

newtype PatternMatchFail = PatternMatchFail String

instance Show PatternMatchFail where
  showsPrec _ (PatternMatchFail message) = showString message

instance Exception PatternMatchFail

instance Show ArithException where
  show Overflow = "arithmetic overflow"
  show Underflow = "arithmetic underflow"
  show LossOfPrecision = "loss of precision"
  show DivideByZero = "divide by zero"
  show Denormal = "denormal"
  show RatioZeroDenominator = "Ratio has zero denominator"

instance Exception ArithException

data ExitCode = ExitSuccess | ExitFailure Int
  deriving (Eq, Ord, Show, Read)

instance Exception ExitCode

-- * Failures of input and output

type FilePath = String

type IOError = IOException

data IOException = IOError
  { ioErrorKind :: IOErrorType
  , ioErrorLocation :: String
  , ioErrorDescription :: String
  , ioErrorPath :: Maybe FilePath
  }
  deriving (Eq)

data IOErrorType
  = AlreadyExists
  | NoSuchThing
  | ResourceBusy
  | ResourceExhausted
  | EOF
  | IllegalOperation
  | PermissionDenied
  | UserError
  | InvalidArgument
  deriving (Eq)

instance Show IOErrorType where
  show AlreadyExists = "already exists"
  show NoSuchThing = "does not exist"
  show ResourceBusy = "resource busy"
  show ResourceExhausted = "resource exhausted"
  show EOF = "end of file"
  show IllegalOperation = "illegal operation"
  show PermissionDenied = "permission denied"
  show UserError = "user error"
  show InvalidArgument = "invalid argument"

instance Show IOException where
  show (IOError kind location description path) =
    maybe "" (++ ": ") path ++ around "" location ": " ++ show kind ++ around " (" description ")"
    where
      around _ [] _ = []
      around before text after = before ++ text ++ after

instance Exception IOException

userError :: String -> IOError
userError message = IOError UserError "" message Nothing

ioError :: IOError -> IO a
ioError = throwIO

instance MonadFail IO where
  fail message = ioError (userError message)
