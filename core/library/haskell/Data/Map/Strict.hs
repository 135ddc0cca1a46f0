-- | The maps of "Data.Map.Lazy", with operations that evaluate each value before they store it.
module Data.Map.Strict
  ( Map, size, keysSet, restrictKeys, withoutKeys, compose
  , module Faultline.Containers.Keyed
  , module Data.Map.Strict
  ) where

import qualified Data.Foldable as Foldable
import Data.Map.Lazy (compose, keysSet, restrictKeys, withoutKeys)
import qualified Data.Map.Lazy as Lazy
import Faultline.Containers.Balanced
import Faultline.Containers.Keyed
import Faultline.Containers.Set
import Prelude hiding (drop, filter, foldl, foldr, lookup, map, null, splitAt, take)

-- * Construction

singleton :: k -> a -> Map k a
singleton k !x = Lazy.singleton k x

fromSet :: (k -> a) -> Set k -> Map k a
fromSet f = forceValues . Lazy.fromSet f

fromList :: Ord k => [(k, a)] -> Map k a
fromList entries = placeAll [entry | entry@(_, !_) <- entries]

fromListWith :: Ord k => (a -> a -> a) -> [(k, a)] -> Map k a
fromListWith f = Foldable.foldl' (\tree (k, x) -> insertWith f k x tree) Tip

fromListWithKey :: Ord k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromListWithKey f = Foldable.foldl' (\tree (k, x) -> insertWith (f k) k x tree) Tip

fromAscList, fromDescList :: Eq k => [(k, a)] -> Map k a
fromAscList = fromAscListWith const
fromDescList = fromDescListWith const

fromAscListWith, fromDescListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWith f = fromAscListWithKey (const f)
fromDescListWith f = fromDescListWithKey (const f)

fromAscListWithKey, fromDescListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWithKey f = fromDistinctAscList . combineRuns (\k new old -> Just $! f k new old)
fromDescListWithKey f = fromDistinctDescList . combineRuns (\k new old -> Just $! f k new old)

fromDistinctAscList, fromDistinctDescList :: [(k, a)] -> Map k a
fromDistinctAscList = forceValues . Lazy.fromDistinctAscList
fromDistinctDescList = forceValues . Lazy.fromDistinctDescList

-- * Changing one entry

insert :: Ord k => k -> a -> Map k a -> Map k a
insert key !value = place key value

insertWith :: Ord k => (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWith = placeWith True

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey f key = insertWith (f key) key

insertLookupWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey f key value tree = (,) (lookup key tree) $! insertWithKey f key value tree

alter :: Ord k => (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter f = Lazy.alter (forceJust . f)

alterF :: (Ord k, Functor f) => (Maybe a -> f (Maybe a)) -> k -> Map k a -> f (Map k a)
alterF f = Lazy.alterF (fmap forceJust . f)

adjust :: Ord k => (a -> a) -> k -> Map k a -> Map k a
adjust f = alter (fmap f)

adjustWithKey :: Ord k => (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey f key = adjust (f key) key

update :: Ord k => (a -> Maybe a) -> k -> Map k a -> Map k a
update f = alter (>>= f)

updateWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> Map k a
updateWithKey f key = update (f key) key

updateLookupWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey f = Lazy.updateLookupWithKey (\k -> forceJust . f k)

updateAt :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt f = Lazy.updateAt (\k -> forceJust . f k)

updateMin, updateMax :: (a -> Maybe a) -> Map k a -> Map k a
updateMin f = updateMinWithKey (const f)
updateMax f = updateMaxWithKey (const f)

updateMinWithKey, updateMaxWithKey :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateMinWithKey f = Lazy.updateMinWithKey (\k -> forceJust . f k)
updateMaxWithKey f = Lazy.updateMaxWithKey (\k -> forceJust . f k)

-- * Combining

mergeWithKey ::
  Ord k => (k -> a -> b -> Maybe c) -> (Map k a -> Map k c) -> (Map k b -> Map k c) -> Map k a -> Map k b -> Map k c
mergeWithKey both = Lazy.mergeWithKey (\k x y -> forceJust (both k x y))

unionWith :: Ord k => (a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWith f = unionWithKey (const f)

unionWithKey :: Ord k => (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWithKey f = Lazy.mergeWithKey (\k x y -> Just $! f k x y) id id

unionsWith :: (Foldable f, Ord k) => (a -> a -> a) -> f (Map k a) -> Map k a
unionsWith f = Foldable.foldl' (unionWith f) Tip

differenceWith :: Ord k => (a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWith f = differenceWithKey (const f)

differenceWithKey :: Ord k => (k -> a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWithKey f = mergeWithKey f id (const Tip)

intersectionWith :: Ord k => (a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWith f = intersectionWithKey (const f)

intersectionWithKey :: Ord k => (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWithKey f a = forceValues . Lazy.intersectionWithKey f a

-- * Changing every entry

map :: (a -> b) -> Map k a -> Map k b
map f = forceValues . Lazy.map f

mapWithKey :: (k -> a -> b) -> Map k a -> Map k b
mapWithKey f = forceValues . Lazy.mapWithKey f

traverseWithKey :: Applicative t => (k -> a -> t b) -> Map k a -> t (Map k b)
traverseWithKey f = fmap forceValues . Lazy.traverseWithKey f

traverseMaybeWithKey :: Applicative t => (k -> a -> t (Maybe b)) -> Map k a -> t (Map k b)
traverseMaybeWithKey f = fmap forceValues . Lazy.traverseMaybeWithKey f

mapAccum :: (s -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccum f = mapAccumWithKey (\state _ -> f state)

mapAccumWithKey, mapAccumRWithKey :: (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumWithKey f start tree = case Lazy.mapAccumWithKey f start tree of (end, new) -> (,) end $! forceValues new
mapAccumRWithKey f start tree = case Lazy.mapAccumRWithKey f start tree of (end, new) -> (,) end $! forceValues new

mapKeysWith :: Ord k2 => (a -> a -> a) -> (k1 -> k2) -> Map k1 a -> Map k2 a
mapKeysWith combine f tree = fromListWith combine [(f k, x) | (k, x) <- toList tree]

mapMaybe :: (a -> Maybe b) -> Map k a -> Map k b
mapMaybe f = mapMaybeWithKey (const f)

mapMaybeWithKey :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey f = forceValues . Lazy.mapMaybeWithKey f

mapEither :: (a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEither f = mapEitherWithKey (const f)

mapEitherWithKey :: (k -> a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEitherWithKey f = separate (\k x -> either (Left $!) (Right $!) (f k x))
