-- | Properties in an hspec suite.
module Test.Hspec.QuickCheck where

import Faultline.Hspec.Spec
import Faultline.Tests.Item (withArgs)
import Test.Hspec (it, xit)
import Test.QuickCheck

prop, fprop, xprop :: Testable p => String -> p -> Spec
prop name = it name . property
fprop = prop
xprop name = xit name . property

modifyArgs :: (Args -> Args) -> SpecWith a -> SpecWith a
modifyArgs = mapItems . withArgs

modifyMaxSuccess, modifyMaxDiscardRatio, modifyMaxSize, modifyMaxShrinks :: (Int -> Int) -> SpecWith a -> SpecWith a
modifyMaxSuccess f = modifyArgs (\args -> args {maxSuccess = f (maxSuccess args)})
modifyMaxDiscardRatio f = modifyArgs (\args -> args {maxDiscardRatio = f (maxDiscardRatio args)})
modifyMaxSize f = modifyArgs (\args -> args {maxSize = f (maxSize args)})
modifyMaxShrinks f = modifyArgs (\args -> args {maxShrinks = f (maxShrinks args)})
