-- | Ordered maps, as balanced trees that evaluate their keys but not their values.
module Data.Map.Lazy (Map, size, module Faultline.Containers.Keyed, module Data.Map.Lazy) where

import qualified Data.Foldable as Foldable
import Data.Traversable (mapAccumL, mapAccumR)
import Faultline.Base.Deep
import qualified Faultline.Base.IsList as Exts
import Faultline.Containers.Balanced
import Faultline.Containers.Keyed
import Faultline.Containers.Set
import Prelude hiding (drop, filter, foldl, foldr, lookup, map, null, splitAt, take)

instance (Eq k, Eq a) => Eq (Map k a) where
  a == b = size a == size b && toList a == toList b

instance (Ord k, Ord a) => Ord (Map k a) where
  compare a b = compare (toList a) (toList b)

instance (Show k, Show a) => Show (Map k a) where
  showsPrec precedence = showsFromList precedence . toList

instance (Ord k, Read k, Read a) => Read (Map k a) where
  readsPrec = readsFromList fromList

instance Ord k => Semigroup (Map k a) where
  (<>) = union

instance Ord k => Monoid (Map k a) where
  mempty = Tip
  mconcat = unions

instance Functor (Map k) where
  fmap = map

instance Foldable.Foldable (Map k) where
  foldr = foldr
  foldl = foldl
  foldl' = foldl'
  toList = elems
  length = size
  null = null

instance Traversable (Map k) where
  traverse f = traverseWithKey (\_ x -> f x)

instance (NFData k, NFData a) => NFData (Map k a) where
  rnf = foldlWithKey' (\_ k x -> rnf k `seq` rnf x) ()

instance Ord k => Exts.IsList (Map k a) (k, a) where
  fromList = fromList
  toList = toList

-- * Construction

singleton :: k -> a -> Map k a
singleton k x = Bin 1 k x Tip Tip

fromSet :: (k -> a) -> Set k -> Map k a
fromSet f (Set tree) = mapWithKey (\k _ -> f k) tree

fromList :: Ord k => [(k, a)] -> Map k a
fromList = placeAll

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
fromAscListWithKey f = fromDistinctAscList . combineRuns (\k new old -> Just (f k new old))
fromDescListWithKey f = fromDistinctDescList . combineRuns (\k new old -> Just (f k new old))

fromDistinctAscList, fromDistinctDescList :: [(k, a)] -> Map k a
fromDistinctAscList = build
fromDistinctDescList = build . reverse

-- * Changing one entry

insert :: Ord k => k -> a -> Map k a -> Map k a
insert = place

insertWith :: Ord k => (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWith = placeWith False

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey f key = insertWith (f key) key

insertLookupWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey f key value tree = (lookup key tree, insertWithKey f key value tree)

alter :: Ord k => (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter f !key Tip = maybe Tip (singleton key) (f Nothing)
alter f key (Bin n k x l r) = case compare key k of
  LT -> let !changed = alter f key l in balance k x changed r
  GT -> let !changed = alter f key r in balance k x l changed
  EQ -> case f (Just x) of
    Just value -> Bin n k value l r
    Nothing -> append l r

alterF :: (Ord k, Functor f) => (Maybe a -> f (Maybe a)) -> k -> Map k a -> f (Map k a)
alterF f key tree = fmap (\outcome -> alter (const outcome) key tree) (f (lookup key tree))

adjust :: Ord k => (a -> a) -> k -> Map k a -> Map k a
adjust f = alter (fmap f)

adjustWithKey :: Ord k => (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey f key = adjust (f key) key

update :: Ord k => (a -> Maybe a) -> k -> Map k a -> Map k a
update f = alter (>>= f)

updateWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> Map k a
updateWithKey f key = update (f key) key

-- | Gives the new value if there is one, and otherwise the one that was deleted.
updateLookupWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey f key tree = case lookup key tree of
  Nothing -> (Nothing, tree)
  Just old -> case f key old of
    Nothing -> (Just old, delete key tree)
    new -> (new, alter (const new) key tree)

updateAt :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt = changeAt "Map.updateAt"

updateMin, updateMax :: (a -> Maybe a) -> Map k a -> Map k a
updateMin f = updateMinWithKey (const f)
updateMax f = updateMaxWithKey (const f)

updateMinWithKey, updateMaxWithKey :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateMinWithKey f tree = if null tree then tree else updateAt f 0 tree
updateMaxWithKey f tree = if null tree then tree else updateAt f (size tree - 1) tree

-- * Combining

mergeWithKey ::
  Ord k => (k -> a -> b -> Maybe c) -> (Map k a -> Map k c) -> (Map k b -> Map k c) -> Map k a -> Map k b -> Map k c
mergeWithKey both onlyLeft onlyRight = merge
  where
    merge Tip Tip = Tip
    merge Tip other = onlyRight other
    merge tree Tip = onlyLeft tree
    merge (Bin _ k x l r) other = case cut k other of
      Cut below found above -> linkMaybe k (maybe (alone k x) (both k x) found) (merge l below) (merge r above)
    alone k x = case onlyLeft (singleton k x) of
      Tip -> Nothing
      Bin _ _ value _ _ -> Just value

unionWith :: Ord k => (a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWith f = unionWithKey (const f)

unionWithKey :: Ord k => (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWithKey f = mergeWithKey (\k x y -> Just (f k x y)) id id

unionsWith :: (Foldable f, Ord k) => (a -> a -> a) -> f (Map k a) -> Map k a
unionsWith f = Foldable.foldl' (unionWith f) Tip

differenceWith :: Ord k => (a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWith f = differenceWithKey (const f)

differenceWithKey :: Ord k => (k -> a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWithKey f = mergeWithKey f id (const Tip)

intersectionWith :: Ord k => (a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWith f = intersectionWithKey (const f)

intersectionWithKey :: Ord k => (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWithKey f = mergeWithKey (\k x y -> Just (f k x y)) (const Tip) (const Tip)

compose :: Ord b => Map b c -> Map a b -> Map a c
compose outer = mapMaybe (outer !?)

restrictKeys, withoutKeys :: Ord k => Map k a -> Set k -> Map k a
restrictKeys tree (Set wanted) = intersection tree wanted
withoutKeys tree (Set unwanted) = difference tree unwanted

keysSet :: Map k a -> Set k
keysSet = Set . map (const ())

-- * Changing every entry

map :: (a -> b) -> Map k a -> Map k b
map f = mapWithKey (\_ x -> f x)

mapWithKey :: (k -> a -> b) -> Map k a -> Map k b
mapWithKey _ Tip = Tip
mapWithKey f (Bin n k x l r) = Bin n k (f k x) (mapWithKey f l) (mapWithKey f r)

traverseWithKey :: Applicative t => (k -> a -> t b) -> Map k a -> t (Map k b)
traverseWithKey _ Tip = pure Tip
traverseWithKey f (Bin n k x l r) =
  (\left value -> Bin n k value left) <$> traverseWithKey f l <*> f k x <*> traverseWithKey f r

traverseMaybeWithKey :: Applicative t => (k -> a -> t (Maybe b)) -> Map k a -> t (Map k b)
traverseMaybeWithKey f = fmap (mapMaybe id) . traverseWithKey f

mapAccum :: (s -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccum = mapAccumL

mapAccumWithKey, mapAccumRWithKey :: (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumWithKey f start = mapAccumL (uncurry . f) start . mapWithKey (,)
mapAccumRWithKey f start = mapAccumR (uncurry . f) start . mapWithKey (,)

mapKeysWith :: Ord k2 => (a -> a -> a) -> (k1 -> k2) -> Map k1 a -> Map k2 a
mapKeysWith combine f tree = fromListWith combine [(f k, x) | (k, x) <- toList tree]

mapMaybe :: (a -> Maybe b) -> Map k a -> Map k b
mapMaybe f = mapMaybeWithKey (const f)

mapMaybeWithKey :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey _ Tip = Tip
mapMaybeWithKey f (Bin _ k x l r) = linkMaybe k (f k x) (mapMaybeWithKey f l) (mapMaybeWithKey f r)

mapEither :: (a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEither f = separate (const f)

mapEitherWithKey :: (k -> a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEitherWithKey = separate
