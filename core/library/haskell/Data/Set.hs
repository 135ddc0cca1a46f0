-- | Ordered sets, as balanced trees.
module Data.Set (Set, module Data.Set) where

import qualified Data.Foldable as Foldable
import qualified Data.List as List
import qualified Faultline.Containers.Balanced as Tree
import qualified Faultline.Containers.Keyed as Keyed
import Faultline.Containers.Set
import Prelude hiding (drop, filter, foldl, foldr, map, null, splitAt, take)

infixl 9 \\

-- * Construction

empty :: Set a
empty = Set Tree.Tip

singleton :: a -> Set a
singleton x = Set (Tree.Bin 1 x () Tree.Tip Tree.Tip)

fromList :: Ord a => [a] -> Set a
fromList = setOf

fromAscList, fromDescList :: Eq a => [a] -> Set a
fromAscList = fromDistinctAscList . List.map head . List.group
fromDescList = fromDistinctDescList . List.map head . List.group

fromDistinctAscList, fromDistinctDescList :: [a] -> Set a
fromDistinctAscList items = Set (Tree.build [(item, ()) | item <- items])
fromDistinctDescList = fromDistinctAscList . reverse

insert, delete :: Ord a => a -> Set a -> Set a
insert x (Set tree) = Set (Tree.place x () tree)
delete x (Set tree) = Set (Keyed.delete x tree)

alterF :: (Ord a, Functor f) => (Bool -> f Bool) -> a -> Set a -> f (Set a)
alterF f x set = fmap settle (f present)
  where
    present = member x set
    settle wanted
      | wanted == present = set
      | wanted = insert x set
      | otherwise = delete x set

powerSet :: Set a -> Set (Set a)
powerSet = fromDistinctAscList . List.map fromDistinctAscList . subsets . toList
  where
    subsets items = [] : [x : more | x : rest <- List.tails items, more <- subsets rest]

-- * Queries

null :: Set a -> Bool
null (Set tree) = Keyed.null tree

size :: Set a -> Int
size (Set tree) = Tree.size tree

member, notMember :: Ord a => a -> Set a -> Bool
member x (Set tree) = Keyed.member x tree
notMember x (Set tree) = Keyed.notMember x tree

lookupLT, lookupLE, lookupGT, lookupGE :: Ord a => a -> Set a -> Maybe a
lookupLT x (Set tree) = fst <$> Keyed.lookupLT x tree
lookupLE x (Set tree) = fst <$> Keyed.lookupLE x tree
lookupGT x (Set tree) = fst <$> Keyed.lookupGT x tree
lookupGE x (Set tree) = fst <$> Keyed.lookupGE x tree

isSubsetOf, isProperSubsetOf, disjoint :: Ord a => Set a -> Set a -> Bool
isSubsetOf (Set a) (Set b) = Keyed.isSubmapOfBy (\_ _ -> True) a b
isProperSubsetOf a b = size a < size b && isSubsetOf a b
disjoint (Set a) (Set b) = Keyed.disjoint a b

valid :: Ord a => Set a -> Bool
valid (Set tree) = Keyed.valid tree

-- * Combining

union, difference, (\\), intersection :: Ord a => Set a -> Set a -> Set a
union (Set a) (Set b) = Set (Keyed.union a b)
difference (Set a) (Set b) = Set (Keyed.difference a b)
(\\) = difference
intersection (Set a) (Set b) = Set (Keyed.intersection a b)

unions :: (Foldable f, Ord a) => f (Set a) -> Set a
unions = Foldable.foldl' union empty

cartesianProduct :: Set a -> Set b -> Set (a, b)
cartesianProduct a b = fromDistinctAscList [(x, y) | x <- toList a, y <- toList b]

disjointUnion :: Set a -> Set b -> Set (Either a b)
disjointUnion (Set a) (Set b) = Set (Tree.append (Keyed.mapKeysMonotonic Left a) (Keyed.mapKeysMonotonic Right b))

-- * Selecting

filter, takeWhileAntitone, dropWhileAntitone :: (a -> Bool) -> Set a -> Set a
filter keep (Set tree) = Set (Keyed.filterWithKey (\x _ -> keep x) tree)
takeWhileAntitone holds = fst . spanAntitone holds
dropWhileAntitone holds = snd . spanAntitone holds

partition, spanAntitone :: (a -> Bool) -> Set a -> (Set a, Set a)
partition keep (Set tree) = case Keyed.partitionWithKey (\x _ -> keep x) tree of (a, b) -> (Set a, Set b)
spanAntitone holds (Set tree) = case Keyed.spanAntitone holds tree of (a, b) -> (Set a, Set b)

split :: Ord a => a -> Set a -> (Set a, Set a)
split x (Set tree) = case Tree.cut x tree of Tree.Cut below _ above -> (Set below, Set above)

splitMember :: Ord a => a -> Set a -> (Set a, Bool, Set a)
splitMember x (Set tree) = case Tree.cut x tree of
  Tree.Cut below found above -> (Set below, found == Just (), Set above)

splitRoot :: Set a -> [Set a]
splitRoot (Set tree) = List.map Set (Keyed.splitRoot tree)

-- * By position

lookupIndex :: Ord a => a -> Set a -> Maybe Int
lookupIndex x (Set tree) = Keyed.lookupIndex x tree

findIndex :: Ord a => a -> Set a -> Int
findIndex x = maybe (error "Set.findIndex: element is not in the set") id . lookupIndex x

elemAt :: Int -> Set a -> a
elemAt position (Set tree) = maybe (error "Set.elemAt: index out of range") fst (Tree.entryAt position tree)

deleteAt, take, drop :: Int -> Set a -> Set a
deleteAt position (Set tree) = Set (Tree.changeAt "Set.deleteAt" (\_ _ -> Nothing) position tree)
take count (Set tree) = Set (Keyed.take count tree)
drop count (Set tree) = Set (Keyed.drop count tree)

splitAt :: Int -> Set a -> (Set a, Set a)
splitAt count (Set tree) = case Keyed.splitAt count tree of (a, b) -> (Set a, Set b)

-- * The ends

lookupMin, lookupMax :: Set a -> Maybe a
lookupMin (Set tree) = fst <$> Keyed.lookupMin tree
lookupMax (Set tree) = fst <$> Keyed.lookupMax tree

findMin, findMax :: Set a -> a
findMin = maybe (error "Set.findMin: empty set has no minimal element") id . lookupMin
findMax = maybe (error "Set.findMax: empty set has no maximal element") id . lookupMax

deleteMin, deleteMax :: Set a -> Set a
deleteMin (Set tree) = Set (Keyed.deleteMin tree)
deleteMax (Set tree) = Set (Keyed.deleteMax tree)

minView, maxView :: Set a -> Maybe (a, Set a)
minView (Set tree) = fmap (\((x, _), rest) -> (x, Set rest)) (Keyed.minViewWithKey tree)
maxView (Set tree) = fmap (\((x, _), rest) -> (x, Set rest)) (Keyed.maxViewWithKey tree)

deleteFindMin, deleteFindMax :: Set a -> (a, Set a)
deleteFindMin =
  maybe (error "Set.deleteFindMin: can not return the minimal element of an empty set", empty) id . minView
deleteFindMax =
  maybe (error "Set.deleteFindMax: can not return the maximal element of an empty set", empty) id . maxView

-- * Maps and folds

map :: Ord b => (a -> b) -> Set a -> Set b
map f (Set tree) = Set (Keyed.mapKeys f tree)

mapMonotonic :: (a -> b) -> Set a -> Set b
mapMonotonic f (Set tree) = Set (Keyed.mapKeysMonotonic f tree)

fold, foldr, foldr' :: (a -> b -> b) -> b -> Set a -> b
fold = Foldable.foldr
foldr = Foldable.foldr
foldr' f z (Set tree) = Keyed.foldrWithKey' (\x _ rest -> f x rest) z tree

foldl, foldl' :: (b -> a -> b) -> b -> Set a -> b
foldl = Foldable.foldl
foldl' = Foldable.foldl'

toList, elems, toAscList, toDescList :: Set a -> [a]
toList (Set tree) = Keyed.keys tree
elems = toList
toAscList = toList
toDescList = foldl (flip (:)) []
