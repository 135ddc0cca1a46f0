-- | Properties as test lines. It is loaded only for a test that is one.
module Faultline.Base.PropertyTest where

import Faultline.Base.Property
import Faultline.Base.Testing
import Test.QuickCheck (Testable)

propertyTest :: Testable p => p -> Test
propertyTest claim = Judged (checkProperty claim)
