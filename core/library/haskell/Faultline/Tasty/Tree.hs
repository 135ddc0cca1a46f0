-- | tasty's trees of tests, and the options that reach them.
module Faultline.Tasty.Tree where

import Faultline.Tests.Item

type TestName = String

-- | An action, so that a subtree can set up a place for its resource.
newtype TestTree = TestTree (IO [Item ()])

class IsOption v where
  readOption :: Args -> v
  writeOption :: v -> Args -> Args

leaf :: Item () -> TestTree
leaf test = TestTree (pure [test])

leaves :: TestTree -> IO [Item ()]
leaves (TestTree collect) = collect

mapLeaves :: (Item () -> Item ()) -> TestTree -> TestTree
mapLeaves f = TestTree . fmap (map f) . leaves
