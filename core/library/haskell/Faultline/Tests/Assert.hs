-- | The checks that every framework's assertions come down to. Messages stay unevaluated until they are shown.
module Faultline.Tests.Assert
  ( Assertion, assertFailure, assertBool, assertEqual, assertString, AssertionPredicable (..), (@?), (@=?), (@?=)
  ) where

import Control.Exception (throwIO)
import Faultline.Base.Testing (Failure (..), compared)

infix 1 @?, @=?, @?=

type Assertion = IO ()

assertFailure :: String -> IO a
assertFailure message = throwIO (Failure message Nothing Nothing)

assertBool :: String -> Bool -> Assertion
assertBool message holds = if holds then pure () else assertFailure message

assertString :: String -> Assertion
assertString message = assertBool message (null message)

assertEqual :: (Eq a, Show a) => String -> a -> a -> Assertion
assertEqual message expected actual =
  compared actual expected $
    if actual == expected then pure () else throwIO (Failure message (Just (show expected)) (Just (show actual)))

class AssertionPredicable t where
  assertionPredicate :: t -> IO Bool

instance AssertionPredicable Bool where
  assertionPredicate = pure

instance AssertionPredicable t => AssertionPredicable (IO t) where
  assertionPredicate action = action >>= assertionPredicate

(@?) :: AssertionPredicable t => t -> String -> Assertion
predicate @? message = assertionPredicate predicate >>= assertBool message

(@=?), (@?=) :: (Eq a, Show a) => a -> a -> Assertion
expected @=? actual = assertEqual "" expected actual
actual @?= expected = assertEqual "" expected actual
