-- | The operations on maps that make no new value, and so are the same for lazy maps, strict maps and sets.
module Faultline.Containers.Keyed where

import qualified Data.Foldable as Foldable
import Faultline.Containers.Balanced
import Prelude hiding (drop, filter, foldl, foldr, lookup, null, splitAt, take)

infixl 9 !, !?, \\

-- * Queries

empty :: Map k a
empty = Tip

null :: Map k a -> Bool
null Tip = True
null _ = False

lookup :: Ord k => k -> Map k a -> Maybe a
lookup !_ Tip = Nothing
lookup key (Bin _ k x l r) = case compare key k of
  LT -> lookup key l
  GT -> lookup key r
  EQ -> Just x

findWithDefault :: Ord k => a -> k -> Map k a -> a
findWithDefault fallback key tree = case lookup key tree of
  Nothing -> fallback
  Just x -> x

(!) :: Ord k => Map k a -> k -> a
tree ! key = findWithDefault (error "Map.!: given key is not an element in the map") key tree

(!?) :: Ord k => Map k a -> k -> Maybe a
tree !? key = lookup key tree

member, notMember :: Ord k => k -> Map k a -> Bool
member key tree = case lookup key tree of
  Nothing -> False
  Just _ -> True
notMember key tree = not (member key tree)

lookupLT, lookupLE, lookupGT, lookupGE :: Ord k => k -> Map k a -> Maybe (k, a)
lookupLT !key = lastWhere (< key) Nothing
lookupLE !key = lastWhere (<= key) Nothing
lookupGT !key = firstWhere (> key) Nothing
lookupGE !key = firstWhere (>= key) Nothing

lookupMin, lookupMax :: Map k a -> Maybe (k, a)
lookupMin = firstWhere (const True) Nothing
lookupMax = lastWhere (const True) Nothing

findMin, findMax :: Map k a -> (k, a)
findMin = maybe (error "Map.findMin: empty map has no minimal element") id . lookupMin
findMax = maybe (error "Map.findMax: empty map has no maximal element") id . lookupMax

isSubmapOf, isProperSubmapOf :: (Ord k, Eq a) => Map k a -> Map k a -> Bool
isSubmapOf = isSubmapOfBy (==)
isProperSubmapOf = isProperSubmapOfBy (==)

isSubmapOfBy, isProperSubmapOfBy :: Ord k => (a -> b -> Bool) -> Map k a -> Map k b -> Bool
isSubmapOfBy _ Tip _ = True
isSubmapOfBy f (Bin n k x l r) other = n <= size other && case cut k other of
  Cut below (Just y) above -> f x y && isSubmapOfBy f l below && isSubmapOfBy f r above
  _ -> False
isProperSubmapOfBy f a b = size a < size b && isSubmapOfBy f a b

disjoint :: Ord k => Map k a -> Map k b -> Bool
disjoint Tip _ = True
disjoint _ Tip = True
disjoint (Bin _ k _ l r) other = case cut k other of
  Cut below Nothing above -> disjoint l below && disjoint r above
  _ -> False

valid :: Ord k => Map k a -> Bool
valid tree = and (zipWith (<) (keys tree) (tail (keys tree))) && sound tree
  where
    sound Tip = True
    sound (Bin n _ _ l r) =
      n == size l + size r + 1 && not (outweighs (size l) (size r) || outweighs (size r) (size l)) && sound l && sound r

-- * Removal

delete :: Ord k => k -> Map k a -> Map k a
delete !_ Tip = Tip
delete key (Bin _ k x l r) = case compare key k of
  LT -> let !changed = delete key l in balance k x changed r
  GT -> let !changed = delete key r in balance k x l changed
  EQ -> append l r

minViewWithKey, maxViewWithKey :: Map k a -> Maybe ((k, a), Map k a)
minViewWithKey Tip = Nothing
minViewWithKey (Bin _ k x l r) = Just (case takeLeast k x l r of Taken key value rest -> ((key, value), rest))
maxViewWithKey Tip = Nothing
maxViewWithKey (Bin _ k x l r) = Just (case takeGreatest k x l r of Taken key value rest -> ((key, value), rest))

minView, maxView :: Map k a -> Maybe (a, Map k a)
minView = fmap (\((_, x), rest) -> (x, rest)) . minViewWithKey
maxView = fmap (\((_, x), rest) -> (x, rest)) . maxViewWithKey

deleteMin, deleteMax :: Map k a -> Map k a
deleteMin = maybe Tip snd . minViewWithKey
deleteMax = maybe Tip snd . maxViewWithKey

deleteFindMin, deleteFindMax :: Map k a -> ((k, a), Map k a)
deleteFindMin =
  maybe (error "Map.deleteFindMin: can not return the minimal element of an empty map", Tip) id . minViewWithKey
deleteFindMax =
  maybe (error "Map.deleteFindMax: can not return the maximal element of an empty map", Tip) id . maxViewWithKey

-- * Combining

union :: Ord k => Map k a -> Map k a -> Map k a
union tree Tip = tree
union Tip other = other
union (Bin _ k x l r) other = case cut k other of Cut below _ above -> link k x (union l below) (union r above)

unions :: (Foldable f, Ord k) => f (Map k a) -> Map k a
unions = Foldable.foldl' union Tip

difference, (\\), intersection :: Ord k => Map k a -> Map k b -> Map k a
difference Tip _ = Tip
difference tree Tip = tree
difference tree (Bin _ k _ l r) = case cut k tree of
  Cut below _ above -> append (difference below l) (difference above r)
(\\) = difference
intersection Tip _ = Tip
intersection _ Tip = Tip
intersection (Bin _ k x l r) other = case cut k other of
  Cut below found above -> linkMaybe k (x <$ found) (intersection l below) (intersection r above)

-- * Selecting

filter :: (a -> Bool) -> Map k a -> Map k a
filter keep = filterWithKey (\_ x -> keep x)

filterWithKey :: (k -> a -> Bool) -> Map k a -> Map k a
filterWithKey _ Tip = Tip
filterWithKey keep (Bin _ k x l r)
  | keep k x = link k x (filterWithKey keep l) (filterWithKey keep r)
  | otherwise = append (filterWithKey keep l) (filterWithKey keep r)

partition :: (a -> Bool) -> Map k a -> (Map k a, Map k a)
partition keep = partitionWithKey (\_ x -> keep x)

partitionWithKey :: (k -> a -> Bool) -> Map k a -> (Map k a, Map k a)
partitionWithKey keep = separate (\k x -> if keep k x then Left x else Right x)

split :: Ord k => k -> Map k a -> (Map k a, Map k a)
split key tree = case cut key tree of Cut below _ above -> (below, above)

splitLookup :: Ord k => k -> Map k a -> (Map k a, Maybe a, Map k a)
splitLookup key tree = case cut key tree of Cut below found above -> (below, found, above)

splitRoot :: Map k a -> [Map k a]
splitRoot Tip = []
splitRoot (Bin _ k x l r) = [l, Bin 1 k x Tip Tip, r]

takeWhileAntitone, dropWhileAntitone :: (k -> Bool) -> Map k a -> Map k a
takeWhileAntitone holds = fst . spanAntitone holds
dropWhileAntitone holds = snd . spanAntitone holds

spanAntitone :: (k -> Bool) -> Map k a -> (Map k a, Map k a)
spanAntitone holds tree = splitAt (count tree) tree
  where
    count Tip = 0
    count (Bin _ k _ l r) = if holds k then size l + 1 + count r else count l

-- * By position

lookupIndex :: Ord k => k -> Map k a -> Maybe Int
lookupIndex !key = search 0
  where
    search !_ Tip = Nothing
    search before (Bin _ k _ l r) = case compare key k of
      LT -> search before l
      GT -> search (before + size l + 1) r
      EQ -> Just (before + size l)

findIndex :: Ord k => k -> Map k a -> Int
findIndex key = maybe (error "Map.findIndex: element is not in the map") id . lookupIndex key

elemAt :: Int -> Map k a -> (k, a)
elemAt position = maybe (error "Map.elemAt: index out of range") id . entryAt position

deleteAt :: Int -> Map k a -> Map k a
deleteAt = changeAt "Map.deleteAt" (\_ _ -> Nothing)

take, drop :: Int -> Map k a -> Map k a
take count = fst . splitAt count
drop count = snd . splitAt count

splitAt :: Int -> Map k a -> (Map k a, Map k a)
splitAt count tree = case cutAt count tree of Halves front back -> (front, back)

-- * Keys

mapKeys :: Ord k2 => (k1 -> k2) -> Map k1 a -> Map k2 a
mapKeys f = placeAll . foldrWithKey (\k x rest -> (f k, x) : rest) []

mapKeysMonotonic :: (k1 -> k2) -> Map k1 a -> Map k2 a
mapKeysMonotonic _ Tip = Tip
mapKeysMonotonic f (Bin n k x l r) = Bin n (f k) x (mapKeysMonotonic f l) (mapKeysMonotonic f r)

-- * Folds

foldr, foldr' :: (a -> b -> b) -> b -> Map k a -> b
foldr f = foldrWithKey (\_ x rest -> f x rest)
foldr' f = foldrWithKey' (\_ x rest -> f x rest)

foldl, foldl' :: (b -> a -> b) -> b -> Map k a -> b
foldl f = foldlWithKey (\rest _ x -> f rest x)
foldl' f = foldlWithKey' (\rest _ x -> f rest x)

foldrWithKey, foldrWithKey' :: (k -> a -> b -> b) -> b -> Map k a -> b
foldrWithKey f = walk
  where
    walk z Tip = z
    walk z (Bin _ k x l r) = walk (f k x (walk z r)) l
foldrWithKey' f = walk
  where
    walk !z Tip = z
    walk z (Bin _ k x l r) = case walk z r of !after -> walk (f k x after) l

foldlWithKey, foldlWithKey' :: (b -> k -> a -> b) -> b -> Map k a -> b
foldlWithKey f = walk
  where
    walk z Tip = z
    walk z (Bin _ k x l r) = walk (f (walk z l) k x) r
foldlWithKey' f = walk
  where
    walk !z Tip = z
    walk z (Bin _ k x l r) = case walk z l of !before -> walk (f before k x) r

foldMapWithKey :: Monoid m => (k -> a -> m) -> Map k a -> m
foldMapWithKey f = foldrWithKey (\k x rest -> f k x <> rest) mempty

elems :: Map k a -> [a]
elems = foldrWithKey (\_ x rest -> x : rest) []

keys :: Map k a -> [k]
keys = foldrWithKey (\k _ rest -> k : rest) []

toList, assocs, toAscList, toDescList :: Map k a -> [(k, a)]
toList = foldrWithKey (\k x rest -> (k, x) : rest) []
assocs = toList
toAscList = toList
toDescList = foldlWithKey (\rest k x -> (k, x) : rest) []
