-- | Generators for the library's types beyond the Prelude.
module Faultline.QuickCheck.Instances () where

import Data.Foldable (toList)
import Data.Functor.Const
import Data.Functor.Identity
import Data.Int
import qualified Data.IntMap as IntMap
import qualified Data.IntSet as IntSet
import qualified Data.Map as Map
import Data.Monoid
import qualified Data.Set as Set
import Data.Tree (Tree (..))
import Data.Word
import qualified Faultline.Containers.Finger as Finger
import Test.QuickCheck.Arbitrary
import Test.QuickCheck.Gen

instance Arbitrary Int8 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Int16 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Int32 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Int64 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Word where
  arbitrary = arbitrarySizedNatural
  shrink = shrinkIntegral

instance Arbitrary Word8 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Word16 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Word32 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Word64 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance CoArbitrary Int8 where coarbitrary = variant
instance CoArbitrary Int16 where coarbitrary = variant
instance CoArbitrary Int32 where coarbitrary = variant
instance CoArbitrary Int64 where coarbitrary = variant
instance CoArbitrary Word where coarbitrary = variant
instance CoArbitrary Word8 where coarbitrary = variant
instance CoArbitrary Word16 where coarbitrary = variant
instance CoArbitrary Word32 where coarbitrary = variant
instance CoArbitrary Word64 where coarbitrary = variant

instance Arbitrary a => Arbitrary (Identity a) where
  arbitrary = Identity <$> arbitrary
  shrink = shrinkMap Identity runIdentity

instance Arbitrary a => Arbitrary (Const a b) where
  arbitrary = Const <$> arbitrary
  shrink = shrinkMap Const getConst

instance Arbitrary a => Arbitrary (Sum a) where
  arbitrary = Sum <$> arbitrary
  shrink = shrinkMap Sum getSum

instance Arbitrary a => Arbitrary (Product a) where
  arbitrary = Product <$> arbitrary
  shrink = shrinkMap Product getProduct

instance Arbitrary a => Arbitrary (Dual a) where
  arbitrary = Dual <$> arbitrary
  shrink = shrinkMap Dual getDual

instance Arbitrary a => Arbitrary (First a) where
  arbitrary = First <$> arbitrary
  shrink = shrinkMap First getFirst

instance Arbitrary a => Arbitrary (Last a) where
  arbitrary = Last <$> arbitrary
  shrink = shrinkMap Last getLast

instance Arbitrary All where
  arbitrary = All <$> arbitrary
  shrink = shrinkMap All getAll

instance Arbitrary Any where
  arbitrary = Any <$> arbitrary
  shrink = shrinkMap Any getAny

instance (Ord a, Arbitrary a) => Arbitrary (Set.Set a) where
  arbitrary = Set.fromList <$> arbitrary
  shrink = shrinkMap Set.fromList Set.toList

instance (Ord k, Arbitrary k, Arbitrary a) => Arbitrary (Map.Map k a) where
  arbitrary = Map.fromList <$> arbitrary
  shrink = shrinkMap Map.fromList Map.toList

instance Arbitrary IntSet.IntSet where
  arbitrary = IntSet.fromList <$> arbitrary
  shrink = shrinkMap IntSet.fromList IntSet.toList

instance Arbitrary a => Arbitrary (IntMap.IntMap a) where
  arbitrary = IntMap.fromList <$> arbitrary
  shrink = shrinkMap IntMap.fromList IntMap.toList

instance Arbitrary a => Arbitrary (Finger.Seq a) where
  arbitrary = Finger.sequenceOf <$> arbitrary
  shrink = shrinkMap Finger.sequenceOf toList

instance Arbitrary a => Arbitrary (Tree a) where
  arbitrary = sized (\size -> chooseInt (0, size) >>= grow)
    where
      grow descendants = Node <$> arbitrary <*> forest descendants
      forest 0 = pure []
      forest nodes = chooseInt (1, nodes) >>= \first -> (:) <$> grow (first - 1) <*> forest (nodes - first)
  shrink (Node x children) = children ++ map (uncurry Node) (shrink (x, children))
