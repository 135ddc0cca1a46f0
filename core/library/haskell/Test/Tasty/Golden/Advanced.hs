-- | Golden tests whose expected value comes from an action, since a program has no files to read it from.
module Test.Tasty.Golden.Advanced (goldenTest) where

import Faultline.Base.Testing (Kind (Golden))
import Faultline.Tasty.Tree
import Faultline.Tests.Assert
import Faultline.Tests.Item

-- | The comparison gives a message if the two differ. The golden value is never updated.
goldenTest :: TestName -> IO a -> IO a -> (a -> a -> IO (Maybe String)) -> (a -> IO ()) -> TestTree
goldenTest name getExpected getActual difference _ = leaf (item name check) {itemKind = Golden}
  where
    check :: IO ()
    check = do
      actual <- getActual
      expected <- getExpected
      difference expected actual >>= maybe (pure ()) assertFailure
