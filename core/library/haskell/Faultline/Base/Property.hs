-- | Properties that are tests without any framework: @prop_@ functions, and test lines that are functions.
module Faultline.Base.Property (checkProperty) where

import Faultline.QuickCheck.Search (assertProperty)
import Test.QuickCheck

checkProperty :: Testable p => p -> IO ()
checkProperty = assertProperty stdArgs . property
