-- | What an hspec example can expect of a value or an action.
module Test.Hspec.Expectations (HasCallStack, module Test.Hspec.Expectations) where

import Control.Exception
import Data.List (isInfixOf, isPrefixOf, isSuffixOf, (\\))
import Faultline.Tests.Assert
import GHC.Stack (HasCallStack)

infix 1 `shouldBe`, `shouldSatisfy`, `shouldStartWith`, `shouldEndWith`, `shouldContain`, `shouldMatchList`
infix 1 `shouldReturn`, `shouldThrow`, `shouldNotBe`, `shouldNotSatisfy`, `shouldNotContain`, `shouldNotReturn`

type Expectation = IO ()

type Selector a = a -> Bool

expectationFailure :: String -> Expectation
expectationFailure = assertFailure

shouldBe, shouldNotBe :: (Show a, Eq a) => a -> a -> Expectation
actual `shouldBe` expected = assertEqual "" expected actual
actual `shouldNotBe` unwanted = assertBool ("not expected: " ++ show actual) (actual /= unwanted)

shouldSatisfy, shouldNotSatisfy :: Show a => a -> (a -> Bool) -> Expectation
actual `shouldSatisfy` holds = assertBool ("predicate failed on: " ++ show actual) (holds actual)
actual `shouldNotSatisfy` holds = assertBool ("predicate succeeded on: " ++ show actual) (not (holds actual))

shouldStartWith, shouldEndWith, shouldContain, shouldNotContain :: (Show a, Eq a) => [a] -> [a] -> Expectation
actual `shouldStartWith` part =
  assertBool (show actual ++ " does not start with " ++ show part) (part `isPrefixOf` actual)
actual `shouldEndWith` part = assertBool (show actual ++ " does not end with " ++ show part) (part `isSuffixOf` actual)
actual `shouldContain` part = assertBool (show actual ++ " does not contain " ++ show part) (part `isInfixOf` actual)
actual `shouldNotContain` part =
  assertBool (show actual ++ " does contain " ++ show part) (not (part `isInfixOf` actual))

shouldMatchList :: (Show a, Eq a) => [a] -> [a] -> Expectation
actual `shouldMatchList` expected = assertBool message (null extra && null missing)
  where
    extra = actual \\ expected
    missing = expected \\ actual
    message = concat $
      ["Actual list is not a permutation of expected list!"]
        ++ ["\n  expected list contains:   " ++ show expected, "\n  actual list contains:     " ++ show actual]
        ++ ["\n  the missing elements are: " ++ show missing | not (null missing)]
        ++ ["\n  the extra elements are:   " ++ show extra | not (null extra)]

shouldReturn, shouldNotReturn :: (Show a, Eq a) => IO a -> a -> Expectation
action `shouldReturn` expected = action >>= (`shouldBe` expected)
action `shouldNotReturn` unwanted = action >>= (`shouldNotBe` unwanted)

shouldThrow :: Exception e => IO a -> Selector e -> Expectation
action `shouldThrow` wanted = try action >>= either judge (\_ -> assertFailure "did not get expected exception")
  where
    judge problem = assertBool ("predicate failed on expected exception: " ++ show problem) (wanted problem)

anyException :: Selector SomeException
anyException _ = True

anyErrorCall :: Selector ErrorCall
anyErrorCall _ = True

anyIOException :: Selector IOException
anyIOException _ = True

anyArithException :: Selector ArithException
anyArithException _ = True

errorCall :: String -> Selector ErrorCall
errorCall wanted (ErrorCall message) = message == wanted
