-- | "Data.Map.Strict" with 'Int' keys.
module Data.IntMap.Strict (IntMap, Key, module Faultline.Containers.IntKeyed, module Data.IntMap.Strict) where

import Data.Bifunctor (bimap)
import qualified Data.Foldable as Foldable
import qualified Data.Map.Strict as Map
import Faultline.Containers.IntKeyed
import Faultline.Containers.IntKeys
import Prelude hiding (filter, foldl, foldr, lookup, map, null)

singleton :: Key -> a -> IntMap a
singleton key x = IntMap (Map.singleton key x)

fromSet :: (Key -> a) -> IntSet -> IntMap a
fromSet f a = IntMap (Map.fromSet f (unIntSet a))

fromList :: [(Key, a)] -> IntMap a
fromList xs = IntMap (Map.fromList xs)

fromListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWith f xs = IntMap (Map.fromListWith f xs)

fromListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWithKey f xs = IntMap (Map.fromListWithKey f xs)

fromAscList :: [(Key, a)] -> IntMap a
fromAscList xs = IntMap (Map.fromAscList xs)

fromAscListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
fromAscListWith f xs = IntMap (Map.fromAscListWith f xs)

fromAscListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromAscListWithKey f xs = IntMap (Map.fromAscListWithKey f xs)

fromDistinctAscList :: [(Key, a)] -> IntMap a
fromDistinctAscList xs = IntMap (Map.fromDistinctAscList xs)

insert :: Key -> a -> IntMap a -> IntMap a
insert key x a = IntMap (Map.insert key x (unIntMap a))

insertWith :: (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWith f key x a = IntMap (Map.insertWith f key x (unIntMap a))

insertWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWithKey f key x a = IntMap (Map.insertWithKey f key x (unIntMap a))

insertLookupWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> (Maybe a, IntMap a)
insertLookupWithKey f key x a = fmap IntMap (Map.insertLookupWithKey f key x (unIntMap a))

alter :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter f key a = IntMap (Map.alter f key (unIntMap a))

alterF :: Functor f => (Maybe a -> f (Maybe a)) -> Key -> IntMap a -> f (IntMap a)
alterF f key a = fmap IntMap (Map.alterF f key (unIntMap a))

adjust :: (a -> a) -> Key -> IntMap a -> IntMap a
adjust f key a = IntMap (Map.adjust f key (unIntMap a))

adjustWithKey :: (Key -> a -> a) -> Key -> IntMap a -> IntMap a
adjustWithKey f key a = IntMap (Map.adjustWithKey f key (unIntMap a))

update :: (a -> Maybe a) -> Key -> IntMap a -> IntMap a
update f key a = IntMap (Map.update f key (unIntMap a))

updateWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> IntMap a
updateWithKey f key a = IntMap (Map.updateWithKey f key (unIntMap a))

updateMin, updateMax :: (a -> Maybe a) -> IntMap a -> IntMap a
updateMin f a = IntMap (Map.updateMin f (unIntMap a))
updateMax f a = IntMap (Map.updateMax f (unIntMap a))

updateMinWithKey, updateMaxWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMinWithKey f a = IntMap (Map.updateMinWithKey f (unIntMap a))
updateMaxWithKey f a = IntMap (Map.updateMaxWithKey f (unIntMap a))

mergeWithKey ::
  (Key -> a -> b -> Maybe c) -> (IntMap a -> IntMap c) -> (IntMap b -> IntMap c) -> IntMap a -> IntMap b -> IntMap c
mergeWithKey f g h a b =
  IntMap (Map.mergeWithKey f (unIntMap . g . IntMap) (unIntMap . h . IntMap) (unIntMap a) (unIntMap b))

unionWith :: (a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWith f a b = IntMap (Map.unionWith f (unIntMap a) (unIntMap b))

unionWithKey :: (Key -> a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWithKey f a b = IntMap (Map.unionWithKey f (unIntMap a) (unIntMap b))

unionsWith :: Foldable f => (a -> a -> a) -> f (IntMap a) -> IntMap a
unionsWith f x = IntMap (Map.unionsWith f (fmap unIntMap (Foldable.toList x)))

differenceWith :: (a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWith f a b = IntMap (Map.differenceWith f (unIntMap a) (unIntMap b))

differenceWithKey :: (Key -> a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWithKey f a b = IntMap (Map.differenceWithKey f (unIntMap a) (unIntMap b))

intersectionWith :: (a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWith f a b = IntMap (Map.intersectionWith f (unIntMap a) (unIntMap b))

intersectionWithKey :: (Key -> a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWithKey f a b = IntMap (Map.intersectionWithKey f (unIntMap a) (unIntMap b))

map :: (a -> b) -> IntMap a -> IntMap b
map f a = IntMap (Map.map f (unIntMap a))

mapWithKey :: (Key -> a -> b) -> IntMap a -> IntMap b
mapWithKey f a = IntMap (Map.mapWithKey f (unIntMap a))

traverseWithKey :: Applicative t => (Key -> a -> t b) -> IntMap a -> t (IntMap b)
traverseWithKey f a = fmap IntMap (Map.traverseWithKey f (unIntMap a))

traverseMaybeWithKey :: Applicative t => (Key -> a -> t (Maybe b)) -> IntMap a -> t (IntMap b)
traverseMaybeWithKey f a = fmap IntMap (Map.traverseMaybeWithKey f (unIntMap a))

mapAccum :: (s -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccum f x a = fmap IntMap (Map.mapAccum f x (unIntMap a))

mapAccumWithKey, mapAccumRWithKey :: (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccumWithKey f x a = fmap IntMap (Map.mapAccumWithKey f x (unIntMap a))
mapAccumRWithKey f x a = fmap IntMap (Map.mapAccumRWithKey f x (unIntMap a))

mapKeysWith :: (a -> a -> a) -> (Key -> Key) -> IntMap a -> IntMap a
mapKeysWith f g a = IntMap (Map.mapKeysWith f g (unIntMap a))

mapMaybe :: (a -> Maybe b) -> IntMap a -> IntMap b
mapMaybe f a = IntMap (Map.mapMaybe f (unIntMap a))

mapMaybeWithKey :: (Key -> a -> Maybe b) -> IntMap a -> IntMap b
mapMaybeWithKey f a = IntMap (Map.mapMaybeWithKey f (unIntMap a))

mapEither :: (a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEither f a = bimap IntMap IntMap (Map.mapEither f (unIntMap a))

mapEitherWithKey :: (Key -> a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEitherWithKey f a = bimap IntMap IntMap (Map.mapEitherWithKey f (unIntMap a))

-- | Gives the old value, unlike the general map's.
updateLookupWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> (Maybe a, IntMap a)
updateLookupWithKey f key a = (a !? key, updateWithKey f key a)
