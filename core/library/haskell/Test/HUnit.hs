-- | Unit tests in HUnit's style.
module Test.HUnit
  ( module Faultline.Tests.Assert, Assertable (..), Test (..), Testable (..), Counts (..)
  , (~:), (~?), (~=?), (~?=), testCaseCount, showCounts, runTestTT, runTestTTAndExit
  ) where

import qualified Faultline.Base.Testing as Testing
import Faultline.Tests.Assert
import Faultline.Tests.Console

infix 1 ~?, ~=?, ~?=
infixr 0 ~:

data Test = TestCase Assertion | TestList [Test] | TestLabel String Test

instance Show Test where
  showsPrec _ (TestCase _) = showString "TestCase _"
  showsPrec _ (TestList tests) = showString "TestList " . shows tests
  showsPrec precedence (TestLabel name inner) =
    showString "TestLabel " . showString name . showChar ' ' . showsPrec precedence inner

data Counts = Counts {cases, tried, errors, failures :: Int} deriving (Eq, Show, Read)

class Assertable t where
  assert :: t -> Assertion

instance Assertable () where
  assert = pure

instance Assertable Bool where
  assert = assertBool ""

instance Assertable String where
  assert = assertString

instance Assertable t => Assertable (IO t) where
  assert action = action >>= assert

class Testable t where
  test :: t -> Test

instance Testable Test where
  test = id

instance Assertable t => Testable (IO t) where
  test = TestCase . assert

instance Testable t => Testable [t] where
  test = TestList . map test

(~:) :: Testable t => String -> t -> Test
name ~: inner = TestLabel name (test inner)

(~?) :: AssertionPredicable t => t -> String -> Test
predicate ~? message = TestCase (predicate @? message)

(~=?), (~?=) :: (Eq a, Show a) => a -> a -> Test
expected ~=? actual = TestCase (expected @=? actual)
actual ~?= expected = TestCase (actual @?= expected)

testCaseCount :: Test -> Int
testCaseCount = length . flatten [] []

showCounts :: Counts -> String
showCounts (Counts total run crashed failed) =
  "Cases: " ++ show total ++ "  Tried: " ++ show run ++ "  Errors: " ++ show crashed ++ "  Failures: " ++ show failed

runTestTT :: Test -> IO Counts
runTestTT suite = do
  let tests = flatten [] [] suite
  tally <- submitCases False tests
  pure (Counts (length tests) (tallyTried tally) (tallyErrors tally) (tallyFailures tally))

runTestTTAndExit :: Test -> IO ()
runTestTTAndExit suite = runTestTT suite >>= \counts -> finish (errors counts + failures counts == 0)

-- | Takes the labels so far, and the positions in lists since the last label, which name a test that has no label.
flatten :: [String] -> [Int] -> Test -> [Testing.TestCase]
flatten labels _ (TestLabel name inner) = flatten (labels ++ [name]) [] inner
flatten labels positions (TestList tests) = concat (zipWith (\n -> flatten labels (positions ++ [n])) [0 ..] tests)
flatten labels positions (TestCase action)
  | null positions && not (null labels) = [Testing.TestCase (init labels) (last labels) Testing.Unit action]
  | otherwise = [Testing.TestCase labels (unwords ("test" : map show positions)) Testing.Unit action]
