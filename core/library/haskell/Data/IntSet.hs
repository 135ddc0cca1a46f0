-- | "Data.Set" with 'Int' elements.
module Data.IntSet (IntSet, Key, module Data.IntSet) where

import Data.Bifunctor (bimap)
import qualified Data.Foldable as Foldable
import qualified Data.Set as Set
import Faultline.Containers.IntKeys
import Prelude hiding (filter, foldl, foldr, map, null)

infixl 9 \\

empty :: IntSet
empty = IntSet Set.empty

singleton :: Key -> IntSet
singleton key = IntSet (Set.singleton key)

fromList :: [Key] -> IntSet
fromList xs = IntSet (Set.fromList xs)

fromAscList :: [Key] -> IntSet
fromAscList xs = IntSet (Set.fromAscList xs)

fromDistinctAscList :: [Key] -> IntSet
fromDistinctAscList xs = IntSet (Set.fromDistinctAscList xs)

insert, delete :: Key -> IntSet -> IntSet
insert key a = IntSet (Set.insert key (unIntSet a))
delete key a = IntSet (Set.delete key (unIntSet a))

alterF :: Functor f => (Bool -> f Bool) -> Key -> IntSet -> f IntSet
alterF f key a = fmap IntSet (Set.alterF f key (unIntSet a))

null :: IntSet -> Bool
null a = Set.null (unIntSet a)

size :: IntSet -> Int
size a = Set.size (unIntSet a)

member, notMember :: Key -> IntSet -> Bool
member key a = Set.member key (unIntSet a)
notMember key a = Set.notMember key (unIntSet a)

lookupLT, lookupLE, lookupGT, lookupGE :: Key -> IntSet -> Maybe Key
lookupLT key a = Set.lookupLT key (unIntSet a)
lookupLE key a = Set.lookupLE key (unIntSet a)
lookupGT key a = Set.lookupGT key (unIntSet a)
lookupGE key a = Set.lookupGE key (unIntSet a)

isSubsetOf, isProperSubsetOf, disjoint :: IntSet -> IntSet -> Bool
isSubsetOf a b = Set.isSubsetOf (unIntSet a) (unIntSet b)
isProperSubsetOf a b = Set.isProperSubsetOf (unIntSet a) (unIntSet b)
disjoint a b = Set.disjoint (unIntSet a) (unIntSet b)

union, difference, (\\), intersection :: IntSet -> IntSet -> IntSet
union a b = IntSet (Set.union (unIntSet a) (unIntSet b))
difference a b = IntSet (Set.difference (unIntSet a) (unIntSet b))
(\\) a b = IntSet ((Set.\\) (unIntSet a) (unIntSet b))
intersection a b = IntSet (Set.intersection (unIntSet a) (unIntSet b))

unions :: Foldable f => f IntSet -> IntSet
unions x = IntSet (Set.unions (fmap unIntSet (Foldable.toList x)))

filter, takeWhileAntitone, dropWhileAntitone :: (Key -> Bool) -> IntSet -> IntSet
filter f a = IntSet (Set.filter f (unIntSet a))
takeWhileAntitone f a = IntSet (Set.takeWhileAntitone f (unIntSet a))
dropWhileAntitone f a = IntSet (Set.dropWhileAntitone f (unIntSet a))

partition, spanAntitone :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
partition f a = bimap IntSet IntSet (Set.partition f (unIntSet a))
spanAntitone f a = bimap IntSet IntSet (Set.spanAntitone f (unIntSet a))

split :: Key -> IntSet -> (IntSet, IntSet)
split key a = bimap IntSet IntSet (Set.split key (unIntSet a))

splitMember :: Key -> IntSet -> (IntSet, Bool, IntSet)
splitMember key a = case Set.splitMember key (unIntSet a) of (p, q, r) -> (IntSet p, q, IntSet r)

splitRoot :: IntSet -> [IntSet]
splitRoot a = fmap IntSet (Set.splitRoot (unIntSet a))

lookupMin, lookupMax :: IntSet -> Maybe Key
lookupMin a = Set.lookupMin (unIntSet a)
lookupMax a = Set.lookupMax (unIntSet a)

findMin, findMax :: IntSet -> Key
findMin a = Set.findMin (unIntSet a)
findMax a = Set.findMax (unIntSet a)

deleteMin, deleteMax :: IntSet -> IntSet
deleteMin a = IntSet (Set.deleteMin (unIntSet a))
deleteMax a = IntSet (Set.deleteMax (unIntSet a))

minView, maxView :: IntSet -> Maybe (Key, IntSet)
minView a = fmap (fmap IntSet) (Set.minView (unIntSet a))
maxView a = fmap (fmap IntSet) (Set.maxView (unIntSet a))

deleteFindMin, deleteFindMax :: IntSet -> (Key, IntSet)
deleteFindMin a = fmap IntSet (Set.deleteFindMin (unIntSet a))
deleteFindMax a = fmap IntSet (Set.deleteFindMax (unIntSet a))

map :: (Key -> Key) -> IntSet -> IntSet
map f a = IntSet (Set.map f (unIntSet a))

mapMonotonic :: (Key -> Key) -> IntSet -> IntSet
mapMonotonic f a = IntSet (Set.mapMonotonic f (unIntSet a))

fold, foldr, foldr' :: (Key -> b -> b) -> b -> IntSet -> b
fold f x a = Set.fold f x (unIntSet a)
foldr f x a = Set.foldr f x (unIntSet a)
foldr' f x a = Set.foldr' f x (unIntSet a)

foldl, foldl' :: (b -> Key -> b) -> b -> IntSet -> b
foldl f x a = Set.foldl f x (unIntSet a)
foldl' f x a = Set.foldl' f x (unIntSet a)

toList, elems, toAscList, toDescList :: IntSet -> [Key]
toList a = Set.toList (unIntSet a)
elems a = Set.elems (unIntSet a)
toAscList a = Set.toAscList (unIntSet a)
toDescList a = Set.toDescList (unIntSet a)
