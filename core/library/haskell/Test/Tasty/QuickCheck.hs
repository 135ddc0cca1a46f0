-- | Properties as tasty tests.
module Test.Tasty.QuickCheck (module Test.QuickCheck, module Test.Tasty.QuickCheck) where

import Faultline.Tasty.Tree
import Faultline.Tests.Item
import Test.QuickCheck hiding
  ( Args (..), Result (..), isSuccess, quickCheck, quickCheckResult, quickCheckWith, quickCheckWithResult, stdArgs
  , verbose, verboseCheck, verboseCheckResult, verboseCheckWith, verboseCheckWithResult
  )
import Test.Tasty (testGroup)

testProperty :: Testable p => TestName -> p -> TestTree
testProperty name = leaf . item name . property

testProperties :: TestName -> [(String, Property)] -> TestTree
testProperties name = testGroup name . map (uncurry testProperty)

newtype QuickCheckTests = QuickCheckTests Int deriving (Eq, Ord, Num, Enum, Real, Integral)

newtype QuickCheckMaxSize = QuickCheckMaxSize Int deriving (Eq, Ord, Num, Enum, Real, Integral)

newtype QuickCheckMaxRatio = QuickCheckMaxRatio Int deriving (Eq, Ord, Num, Enum, Real, Integral)

instance IsOption QuickCheckTests where
  readOption = QuickCheckTests . maxSuccess
  writeOption (QuickCheckTests n) args = args {maxSuccess = n}

instance IsOption QuickCheckMaxSize where
  readOption = QuickCheckMaxSize . maxSize
  writeOption (QuickCheckMaxSize n) args = args {maxSize = n}

instance IsOption QuickCheckMaxRatio where
  readOption = QuickCheckMaxRatio . maxDiscardRatio
  writeOption (QuickCheckMaxRatio n) args = args {maxDiscardRatio = n}
