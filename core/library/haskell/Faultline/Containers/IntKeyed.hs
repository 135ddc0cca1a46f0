-- | The operations on an 'IntMap' that make no new value, and so are the same for lazy and strict ones.
module Faultline.Containers.IntKeyed where

import Data.Bifunctor (bimap)
import qualified Data.Foldable as Foldable
import qualified Data.Map as Map
import Faultline.Containers.IntKeys
import Prelude hiding (filter, foldl, foldr, lookup, null)

infixl 9 !, !?, \\

(!) :: IntMap a -> Key -> a
a ! key = findWithDefault (error ("IntMap.!: key " ++ show key ++ " is not an element of the map")) key a

findMin, findMax :: IntMap a -> (Key, a)
findMin = maybe (error "findMin: empty map has no minimal element") id . lookupMin
findMax = maybe (error "findMax: empty map has no maximal element") id . lookupMax

size :: IntMap a -> Int
size a = Map.size (unIntMap a)

empty :: IntMap a
empty = IntMap Map.empty

null :: IntMap a -> Bool
null a = Map.null (unIntMap a)

lookup :: Key -> IntMap a -> Maybe a
lookup key a = Map.lookup key (unIntMap a)

findWithDefault :: a -> Key -> IntMap a -> a
findWithDefault x key a = Map.findWithDefault x key (unIntMap a)

(!?) :: IntMap a -> Key -> Maybe a
(!?) a key = (Map.!?) (unIntMap a) key

member, notMember :: Key -> IntMap a -> Bool
member key a = Map.member key (unIntMap a)
notMember key a = Map.notMember key (unIntMap a)

lookupLT, lookupLE, lookupGT, lookupGE :: Key -> IntMap a -> Maybe (Key, a)
lookupLT key a = Map.lookupLT key (unIntMap a)
lookupLE key a = Map.lookupLE key (unIntMap a)
lookupGT key a = Map.lookupGT key (unIntMap a)
lookupGE key a = Map.lookupGE key (unIntMap a)

lookupMin, lookupMax :: IntMap a -> Maybe (Key, a)
lookupMin a = Map.lookupMin (unIntMap a)
lookupMax a = Map.lookupMax (unIntMap a)

isSubmapOf, isProperSubmapOf :: Eq a => IntMap a -> IntMap a -> Bool
isSubmapOf a b = Map.isSubmapOf (unIntMap a) (unIntMap b)
isProperSubmapOf a b = Map.isProperSubmapOf (unIntMap a) (unIntMap b)

isSubmapOfBy, isProperSubmapOfBy :: (a -> b -> Bool) -> IntMap a -> IntMap b -> Bool
isSubmapOfBy f a b = Map.isSubmapOfBy f (unIntMap a) (unIntMap b)
isProperSubmapOfBy f a b = Map.isProperSubmapOfBy f (unIntMap a) (unIntMap b)

disjoint :: IntMap a -> IntMap b -> Bool
disjoint a b = Map.disjoint (unIntMap a) (unIntMap b)

delete :: Key -> IntMap a -> IntMap a
delete key a = IntMap (Map.delete key (unIntMap a))

minViewWithKey, maxViewWithKey :: IntMap a -> Maybe ((Key, a), IntMap a)
minViewWithKey a = fmap (fmap IntMap) (Map.minViewWithKey (unIntMap a))
maxViewWithKey a = fmap (fmap IntMap) (Map.maxViewWithKey (unIntMap a))

minView, maxView :: IntMap a -> Maybe (a, IntMap a)
minView a = fmap (fmap IntMap) (Map.minView (unIntMap a))
maxView a = fmap (fmap IntMap) (Map.maxView (unIntMap a))

deleteMin, deleteMax :: IntMap a -> IntMap a
deleteMin a = IntMap (Map.deleteMin (unIntMap a))
deleteMax a = IntMap (Map.deleteMax (unIntMap a))

deleteFindMin, deleteFindMax :: IntMap a -> ((Key, a), IntMap a)
deleteFindMin a = fmap IntMap (Map.deleteFindMin (unIntMap a))
deleteFindMax a = fmap IntMap (Map.deleteFindMax (unIntMap a))

union :: IntMap a -> IntMap a -> IntMap a
union a b = IntMap (Map.union (unIntMap a) (unIntMap b))

unions :: Foldable f => f (IntMap a) -> IntMap a
unions x = IntMap (Map.unions (fmap unIntMap (Foldable.toList x)))

difference, (\\), intersection :: IntMap a -> IntMap b -> IntMap a
difference a b = IntMap (Map.difference (unIntMap a) (unIntMap b))
(\\) a b = IntMap ((Map.\\) (unIntMap a) (unIntMap b))
intersection a b = IntMap (Map.intersection (unIntMap a) (unIntMap b))

filter :: (a -> Bool) -> IntMap a -> IntMap a
filter f a = IntMap (Map.filter f (unIntMap a))

filterWithKey :: (Key -> a -> Bool) -> IntMap a -> IntMap a
filterWithKey f a = IntMap (Map.filterWithKey f (unIntMap a))

partition :: (a -> Bool) -> IntMap a -> (IntMap a, IntMap a)
partition f a = bimap IntMap IntMap (Map.partition f (unIntMap a))

partitionWithKey :: (Key -> a -> Bool) -> IntMap a -> (IntMap a, IntMap a)
partitionWithKey f a = bimap IntMap IntMap (Map.partitionWithKey f (unIntMap a))

split :: Key -> IntMap a -> (IntMap a, IntMap a)
split key a = bimap IntMap IntMap (Map.split key (unIntMap a))

splitLookup :: Key -> IntMap a -> (IntMap a, Maybe a, IntMap a)
splitLookup key a = case Map.splitLookup key (unIntMap a) of (p, q, r) -> (IntMap p, q, IntMap r)

splitRoot :: IntMap a -> [IntMap a]
splitRoot a = fmap IntMap (Map.splitRoot (unIntMap a))

takeWhileAntitone, dropWhileAntitone :: (Key -> Bool) -> IntMap a -> IntMap a
takeWhileAntitone f a = IntMap (Map.takeWhileAntitone f (unIntMap a))
dropWhileAntitone f a = IntMap (Map.dropWhileAntitone f (unIntMap a))

spanAntitone :: (Key -> Bool) -> IntMap a -> (IntMap a, IntMap a)
spanAntitone f a = bimap IntMap IntMap (Map.spanAntitone f (unIntMap a))

mapKeys :: (Key -> Key) -> IntMap a -> IntMap a
mapKeys f a = IntMap (Map.mapKeys f (unIntMap a))

mapKeysMonotonic :: (Key -> Key) -> IntMap a -> IntMap a
mapKeysMonotonic f a = IntMap (Map.mapKeysMonotonic f (unIntMap a))

foldr, foldr' :: (a -> b -> b) -> b -> IntMap a -> b
foldr f x a = Map.foldr f x (unIntMap a)
foldr' f x a = Map.foldr' f x (unIntMap a)

foldl, foldl' :: (b -> a -> b) -> b -> IntMap a -> b
foldl f x a = Map.foldl f x (unIntMap a)
foldl' f x a = Map.foldl' f x (unIntMap a)

foldrWithKey, foldrWithKey' :: (Key -> a -> b -> b) -> b -> IntMap a -> b
foldrWithKey f x a = Map.foldrWithKey f x (unIntMap a)
foldrWithKey' f x a = Map.foldrWithKey' f x (unIntMap a)

foldlWithKey, foldlWithKey' :: (b -> Key -> a -> b) -> b -> IntMap a -> b
foldlWithKey f x a = Map.foldlWithKey f x (unIntMap a)
foldlWithKey' f x a = Map.foldlWithKey' f x (unIntMap a)

foldMapWithKey :: Monoid m => (Key -> a -> m) -> IntMap a -> m
foldMapWithKey f a = Map.foldMapWithKey f (unIntMap a)

elems :: IntMap a -> [a]
elems a = Map.elems (unIntMap a)

keys :: IntMap a -> [Key]
keys a = Map.keys (unIntMap a)

toList, assocs, toAscList, toDescList :: IntMap a -> [(Key, a)]
toList a = Map.toList (unIntMap a)
assocs a = Map.assocs (unIntMap a)
toAscList a = Map.toAscList (unIntMap a)
toDescList a = Map.toDescList (unIntMap a)

compose :: IntMap c -> IntMap Key -> IntMap c
compose a b = IntMap (Map.compose (unIntMap a) (unIntMap b))

restrictKeys, withoutKeys :: IntMap a -> IntSet -> IntMap a
restrictKeys a b = IntMap (Map.restrictKeys (unIntMap a) (unIntSet b))
withoutKeys a b = IntMap (Map.withoutKeys (unIntMap a) (unIntSet b))

keysSet :: IntMap a -> IntSet
keysSet a = IntSet (Map.keysSet (unIntMap a))
