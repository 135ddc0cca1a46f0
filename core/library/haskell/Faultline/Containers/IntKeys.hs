-- | The types of maps and sets with 'Int' keys. They are the general balanced trees under names of their own.
module Faultline.Containers.IntKeys where

import qualified Data.Map as Map
import qualified Data.Set as Set
import Faultline.Base.Deep
import Faultline.Base.IsList (IsList (..))
import Faultline.Containers.Balanced (readsFromList)

type Key = Int

newtype IntMap a = IntMap {unIntMap :: Map.Map Key a}
  deriving (Eq, Ord, Semigroup, Monoid, Functor, Traversable)

newtype IntSet = IntSet {unIntSet :: Set.Set Key} deriving (Eq, Ord, Semigroup, Monoid)

instance Foldable IntMap where
  foldr f z = Map.foldr f z . unIntMap
  length = Map.size . unIntMap
  null = Map.null . unIntMap

instance NFData a => NFData (IntMap a) where
  rnf = Map.foldl' (const rnf) () . unIntMap

instance NFData IntSet

instance Show a => Show (IntMap a) where
  showsPrec precedence = showsPrec precedence . unIntMap

instance Show IntSet where
  showsPrec precedence = showsPrec precedence . unIntSet

instance Read a => Read (IntMap a) where
  readsPrec = readsFromList (IntMap . Map.fromList)

instance Read IntSet where
  readsPrec = readsFromList (IntSet . Set.fromList)

instance IsList (IntMap a) (Key, a) where
  fromList = IntMap . Map.fromList
  toList = Map.toList . unIntMap

instance IsList IntSet Key where
  fromList = IntSet . Set.fromList
  toList = Set.toList . unIntSet
