-- | The type of sets, which is all that maps need of them: a set is a map whose values say nothing.
module Faultline.Containers.Set where

import qualified Data.Foldable as Foldable
import Faultline.Base.Deep
import Faultline.Base.IsList (IsList (..))
import Faultline.Containers.Balanced
import qualified Faultline.Containers.Keyed as Keyed

newtype Set a = Set (Map a ())

instance Eq a => Eq (Set a) where
  Set a == Set b = size a == size b && Keyed.keys a == Keyed.keys b

instance Ord a => Ord (Set a) where
  compare (Set a) (Set b) = compare (Keyed.keys a) (Keyed.keys b)

instance Show a => Show (Set a) where
  showsPrec precedence (Set tree) = showsFromList precedence (Keyed.keys tree)

instance (Ord a, Read a) => Read (Set a) where
  readsPrec = readsFromList setOf

instance Ord a => Semigroup (Set a) where
  Set a <> Set b = Set (Keyed.union a b)

instance Ord a => Monoid (Set a) where
  mempty = Set Tip

instance Foldable.Foldable Set where
  foldr f z (Set tree) = Keyed.foldrWithKey (\k _ rest -> f k rest) z tree
  foldl f z (Set tree) = Keyed.foldlWithKey (\rest k _ -> f rest k) z tree
  foldl' f z (Set tree) = Keyed.foldlWithKey' (\rest k _ -> f rest k) z tree
  toList (Set tree) = Keyed.keys tree
  length (Set tree) = size tree
  null (Set tree) = Keyed.null tree
  minimum (Set tree) = maybe (error "Set.findMin: empty set has no minimal element") fst (Keyed.lookupMin tree)
  maximum (Set tree) = maybe (error "Set.findMax: empty set has no maximal element") fst (Keyed.lookupMax tree)

instance NFData a => NFData (Set a) where
  rnf = Foldable.foldl' (const rnf) ()

instance Ord a => IsList (Set a) a where
  fromList = setOf
  toList (Set tree) = Keyed.keys tree

setOf :: Ord a => [a] -> Set a
setOf items = Set (placeAll [(item, ()) | item <- items])
