-- | Immutable vectors of lazy elements, indexed from 0. The unsafe operations check bounds all the same.
module Data.Vector (Vector, MVector, module Data.Vector) where

import Control.Applicative (Alternative)
import qualified Control.Applicative as Applicative
import qualified Control.Monad as Monad
import Control.Monad.ST
import qualified Data.Foldable as Foldable
import qualified Data.List as List
import qualified Data.Maybe as Maybe
import qualified Data.Vector.Mutable as Mutable
import Faultline.Array.Slice
import Faultline.Array.Slots
import Faultline.Base.Deep
import qualified Faultline.Base.IsList as Exts
import Faultline.Vector.Mutable
import Prelude hiding
  ( all, and, any, break, concat, concatMap, drop, dropWhile, elem, enumFromThenTo, enumFromTo, filter, foldMap, foldl
  , foldl1, foldr, foldr1, head, init, last, length, map, mapM, mapM_, maximum, minimum, notElem, null, or, product
  , replicate, reverse, scanl, scanl1, scanr, scanr1, sequence, sequence_, span, splitAt, sum, tail, take, takeWhile
  , unzip, unzip3, zip, zip3, zipWith, zipWith3, (++)
  )

infixl 9 !, !?
infixr 5 ++

instance Show a => Show (Vector a) where
  showsPrec _ = shows . toList

instance Read a => Read (Vector a) where
  readsPrec precedence text = [(fromList items, rest) | (items, rest) <- readsPrec precedence text]

instance Functor Vector where
  fmap = map

instance Foldable.Foldable Vector where
  foldr = foldr
  foldl' = foldl'
  toList = toList
  length = size
  null = null

instance Traversable Vector where
  traverse f = fmap fromList . traverse f . toList

instance Applicative Vector where
  pure = singleton
  (<*>) = Monad.ap

instance Monad Vector where
  (>>=) = flip concatMap

instance MonadFail Vector where
  fail _ = empty

instance Alternative Vector where
  empty = empty
  (<|>) = (++)

instance Monad.MonadPlus Vector

instance NFData a => NFData (Vector a) where
  rnf = foldl' (const rnf) ()

instance Exts.IsList (Vector a) a where
  fromList = fromList
  toList = toList

-- * Access

length :: Vector a -> Int
length = size

null :: Vector a -> Bool
null items = size items == 0

(!), unsafeIndex :: Vector a -> Int -> a
items ! position = checkIndex position (size items) (at items position)
unsafeIndex = (!)

(!?) :: Vector a -> Int -> Maybe a
items !? position = if position >= 0 && position < size items then Just (at items position) else Nothing

head, last, unsafeHead, unsafeLast :: Vector a -> a
head items = items ! 0
last items = items ! (size items - 1)
unsafeHead = head
unsafeLast = last

toList :: Vector a -> [a]
toList = elements

-- * Slices

slice, unsafeSlice :: Int -> Int -> Vector a -> Vector a
slice from n items = checkSlice from n (size items) (part from n items)
unsafeSlice = slice

init, tail, unsafeInit, unsafeTail :: Vector a -> Vector a
init items = slice 0 (size items - 1) items
tail items = slice 1 (size items - 1) items
unsafeInit = init
unsafeTail = tail

take, drop :: Int -> Vector a -> Vector a
take = front
drop = back

splitAt :: Int -> Vector a -> (Vector a, Vector a)
splitAt n items = (take n items, drop n items)

uncons :: Vector a -> Maybe (a, Vector a)
uncons items = fmap (\x -> (x, tail items)) (items !? 0)

unsnoc :: Vector a -> Maybe (Vector a, a)
unsnoc items = fmap ((,) (init items)) (items !? (size items - 1))

takeWhile, dropWhile :: (a -> Bool) -> Vector a -> Vector a
takeWhile holds items = take (leading holds items) items
dropWhile holds items = drop (leading holds items) items

span, break :: (a -> Bool) -> Vector a -> (Vector a, Vector a)
span holds items = splitAt (leading holds items) items
break stop = span (not . stop)

-- * Construction

empty :: Vector a
empty = mempty

singleton :: a -> Vector a
singleton x = fromList [x]

fromList :: [a] -> Vector a
fromList = listed

fromListN :: Int -> [a] -> Vector a
fromListN n = fromList . List.take n

replicate :: Int -> a -> Vector a
replicate n x = create (Mutable.replicate n x)

generate :: Int -> (Int -> a) -> Vector a
generate n f = make n (\slots -> fillSlots slots (List.map f [0 ..]))

iterateN :: Int -> (a -> a) -> a -> Vector a
iterateN n f = fromListN n . iterate f

unfoldr :: (b -> Maybe (a, b)) -> b -> Vector a
unfoldr f = fromList . List.unfoldr f

unfoldrN :: Int -> (b -> Maybe (a, b)) -> b -> Vector a
unfoldrN n f = fromListN n . List.unfoldr f

constructN :: Int -> (Vector a -> a) -> Vector a
constructN n f = make n (\slots -> fillSlots slots [f (Vector 0 done slots) | done <- [0 ..]])

replicateM :: Monad m => Int -> m a -> m (Vector a)
replicateM n = fmap fromList . Monad.replicateM n

generateM :: Monad m => Int -> (Int -> m a) -> m (Vector a)
generateM n f = fromList <$> traverse f [0 .. n - 1]

enumFromN :: Num a => a -> Int -> Vector a
enumFromN start = enumFromStepN start 1

enumFromStepN :: Num a => a -> a -> Int -> Vector a
enumFromStepN start step n = fromListN n (List.iterate' (+ step) start)

enumFromTo :: Enum a => a -> a -> Vector a
enumFromTo from to = fromList [from .. to]

enumFromThenTo :: Enum a => a -> a -> a -> Vector a
enumFromThenTo from next to = fromList [from, next .. to]

cons :: a -> Vector a -> Vector a
cons x items = singleton x ++ items

snoc :: Vector a -> a -> Vector a
snoc items x = items ++ singleton x

(++) :: Vector a -> Vector a -> Vector a
(++) = (<>)

concat :: [Vector a] -> Vector a
concat = joined

force, reverse :: Vector a -> Vector a
force items = joined [items]
reverse = fromList . backwards

-- * Updates

(//) :: Vector a -> [(Int, a)] -> Vector a
items // changes = modify (\copy -> Foldable.for_ changes (uncurry (Mutable.write copy))) items

update :: Vector a -> Vector (Int, a) -> Vector a
update items changes = items // toList changes

accum :: (a -> b -> a) -> Vector a -> [(Int, b)] -> Vector a
accum f items changes =
  modify (\copy -> Foldable.for_ changes (\(position, x) -> Mutable.modify copy (`f` x) position)) items

accumulate :: (a -> b -> a) -> Vector a -> Vector (Int, b) -> Vector a
accumulate f items = accum f items . toList

backpermute :: Vector a -> Vector Int -> Vector a
backpermute items = map (items !)

create :: (forall s. ST s (MVector s a)) -> Vector a
create action = runST (action >>= unsafeFreeze)

modify :: (forall s. MVector s a -> ST s ()) -> Vector a -> Vector a
modify change items = create (thaw items >>= \copy -> copy <$ change copy)

freeze, unsafeFreeze :: PrimMonad m s => MVector s a -> m (Vector a)
freeze mutable = Mutable.clone mutable >>= unsafeFreeze
unsafeFreeze (MVector start n slots) = pure (Vector start n slots)

thaw, unsafeThaw :: PrimMonad m s => Vector a -> m (MVector s a)
thaw (Vector start n slots) = Mutable.clone (MVector start n slots)
unsafeThaw = thaw

-- * Maps and zips

map :: (a -> b) -> Vector a -> Vector b
map f items = make (size items) (\slots -> fillSlots slots (List.map f (toList items)))

imap :: (Int -> a -> b) -> Vector a -> Vector b
imap f items = generate (size items) (\position -> f position (at items position))

indexed :: Vector a -> Vector (Int, a)
indexed = imap (,)

concatMap :: (a -> Vector b) -> Vector a -> Vector b
concatMap f = concat . List.map f . toList

mapM :: Monad m => (a -> m b) -> Vector a -> m (Vector b)
mapM = traverse

mapM_ :: Monad m => (a -> m b) -> Vector a -> m ()
mapM_ f = Foldable.mapM_ f . toList

imapM :: Monad m => (Int -> a -> m b) -> Vector a -> m (Vector b)
imapM f = sequence . imap f

imapM_ :: Monad m => (Int -> a -> m b) -> Vector a -> m ()
imapM_ f = sequence_ . imap f

forM :: Monad m => Vector a -> (a -> m b) -> m (Vector b)
forM = flip mapM

forM_ :: Monad m => Vector a -> (a -> m b) -> m ()
forM_ = flip mapM_

iforM_ :: Monad m => Vector a -> (Int -> a -> m b) -> m ()
iforM_ = flip imapM_

sequence :: Monad m => Vector (m a) -> m (Vector a)
sequence = mapM id

sequence_ :: Monad m => Vector (m a) -> m ()
sequence_ = mapM_ id

zipWith :: (a -> b -> c) -> Vector a -> Vector b -> Vector c
zipWith f = izipWith (const f)

izipWith :: (Int -> a -> b -> c) -> Vector a -> Vector b -> Vector c
izipWith f a b = generate (min (size a) (size b)) (\position -> f position (at a position) (at b position))

zipWith3 :: (a -> b -> c -> d) -> Vector a -> Vector b -> Vector c -> Vector d
zipWith3 f a b = zipWith id (zipWith f a b)

zip :: Vector a -> Vector b -> Vector (a, b)
zip = zipWith (,)

zip3 :: Vector a -> Vector b -> Vector c -> Vector (a, b, c)
zip3 = zipWith3 (,,)

zipWithM :: Monad m => (a -> b -> m c) -> Vector a -> Vector b -> m (Vector c)
zipWithM f a = sequence . zipWith f a

zipWithM_ :: Monad m => (a -> b -> m c) -> Vector a -> Vector b -> m ()
zipWithM_ f a = sequence_ . zipWith f a

unzip :: Vector (a, b) -> (Vector a, Vector b)
unzip pairs = (map fst pairs, map snd pairs)

unzip3 :: Vector (a, b, c) -> (Vector a, Vector b, Vector c)
unzip3 triples = (map (\(a, _, _) -> a) triples, map (\(_, b, _) -> b) triples, map (\(_, _, c) -> c) triples)

-- * Selecting and searching

filter :: (a -> Bool) -> Vector a -> Vector a
filter keep = fromList . List.filter keep . toList

ifilter :: (Int -> a -> Bool) -> Vector a -> Vector a
ifilter keep = map snd . filter (uncurry keep) . indexed

filterM :: Monad m => (a -> m Bool) -> Vector a -> m (Vector a)
filterM keep = fmap fromList . Monad.filterM keep . toList

uniq :: Eq a => Vector a -> Vector a
uniq = fromList . List.map List.head . List.group . toList

mapMaybe :: (a -> Maybe b) -> Vector a -> Vector b
mapMaybe f = fromList . Maybe.mapMaybe f . toList

imapMaybe :: (Int -> a -> Maybe b) -> Vector a -> Vector b
imapMaybe f = catMaybes . imap f

catMaybes :: Vector (Maybe a) -> Vector a
catMaybes = mapMaybe id

partition :: (a -> Bool) -> Vector a -> (Vector a, Vector a)
partition keep items = case List.partition keep (toList items) of (yes, no) -> (fromList yes, fromList no)

elem, notElem :: Eq a => a -> Vector a -> Bool
elem x = any (== x)
notElem x = not . elem x

find :: (a -> Bool) -> Vector a -> Maybe a
find wanted = List.find wanted . toList

findIndex :: (a -> Bool) -> Vector a -> Maybe Int
findIndex wanted = List.findIndex wanted . toList

findIndices :: (a -> Bool) -> Vector a -> Vector Int
findIndices wanted = fromList . List.findIndices wanted . toList

elemIndex :: Eq a => a -> Vector a -> Maybe Int
elemIndex = findIndex . (==)

elemIndices :: Eq a => a -> Vector a -> Vector Int
elemIndices = findIndices . (==)

-- * Folds

foldl, foldl' :: (b -> a -> b) -> b -> Vector a -> b
foldl f z = List.foldl f z . toList
foldl' f z = List.foldl' f z . toList

foldr, foldr' :: (a -> b -> b) -> b -> Vector a -> b
foldr f z = List.foldr f z . toList
foldr' f z = List.foldl' (flip f) z . backwards

foldl1, foldl1', foldr1 :: (a -> a -> a) -> Vector a -> a
foldl1 f = List.foldl1 f . inhabited
foldl1' f = List.foldl1' f . inhabited
foldr1 f = List.foldr1 f . inhabited

ifoldl, ifoldl' :: (b -> Int -> a -> b) -> b -> Vector a -> b
ifoldl f z = foldl (uncurry . f) z . indexed
ifoldl' f z = foldl' (uncurry . f) z . indexed

ifoldr :: (Int -> a -> b -> b) -> b -> Vector a -> b
ifoldr f z = foldr (uncurry f) z . indexed

foldMap :: Monoid m => (a -> m) -> Vector a -> m
foldMap f = foldr (mappend . f) mempty

foldM, foldM' :: Monad m => (b -> a -> m b) -> b -> Vector a -> m b
foldM f z = Monad.foldM f z . toList
foldM' f = foldM (f $!)

foldM_ :: Monad m => (b -> a -> m b) -> b -> Vector a -> m ()
foldM_ f z = Monad.void . foldM f z

all, any :: (a -> Bool) -> Vector a -> Bool
all holds items = leading holds items == size items
any holds = not . all (not . holds)

and, or :: Vector Bool -> Bool
and = all id
or = any id

sum, product :: Num a => Vector a -> a
sum = foldl' (+) 0
product = foldl' (*) 1

maximum, minimum :: Ord a => Vector a -> a
maximum = foldl1' max
minimum = foldl1' min

-- | Of equal elements, the first.
maximumBy, minimumBy :: (a -> a -> Ordering) -> Vector a -> a
maximumBy order = foldl1' (\best x -> if order best x == LT then x else best)
minimumBy order = foldl1' (\best x -> if order best x == GT then x else best)

maxIndex, minIndex :: Ord a => Vector a -> Int
maxIndex = maxIndexBy compare
minIndex = minIndexBy compare

maxIndexBy, minIndexBy :: (a -> a -> Ordering) -> Vector a -> Int
maxIndexBy order = fst . maximumBy (\a b -> order (snd a) (snd b)) . indexed
minIndexBy order = fst . minimumBy (\a b -> order (snd a) (snd b)) . indexed

-- * Scans

scanl, scanl', prescanl, prescanl', postscanl, postscanl' :: (b -> a -> b) -> b -> Vector a -> Vector b
scanl f z = fromList . List.scanl f z . toList
scanl' f z = fromList . List.scanl' f z . toList
prescanl f z = init . scanl f z
prescanl' f z = init . scanl' f z
postscanl f z = tail . scanl f z
postscanl' f z = tail . scanl' f z

scanr, scanr' :: (a -> b -> b) -> b -> Vector a -> Vector b
scanr f z = fromList . List.scanr f z . toList
scanr' f z = reverse . scanl' (flip f) z . reverse

scanl1, scanl1', scanr1 :: (a -> a -> a) -> Vector a -> Vector a
scanl1 f = fromList . List.scanl1 f . toList
scanl1' f items = maybe empty (uncurry (scanl' f)) (uncons items)
scanr1 f = fromList . List.scanr1 f . toList
