-- | Assertions as tasty tests.
module Test.Tasty.HUnit (HasCallStack, module Faultline.Tests.Assert, module Test.Tasty.HUnit) where

import Control.Monad (void)
import Faultline.Tasty.Tree
import Faultline.Tests.Assert
import Faultline.Tests.Item
import GHC.Stack (HasCallStack)

testCase :: TestName -> Assertion -> TestTree
testCase name = leaf . item name

testCaseInfo :: TestName -> IO String -> TestTree
testCaseInfo name = testCase name . void

testCaseSteps :: TestName -> ((String -> IO ()) -> Assertion) -> TestTree
testCaseSteps name body = testCase name (body (\_ -> pure ()))
