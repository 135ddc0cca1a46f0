-- | "Data.Vector" with elements that are evaluated when they are stored.
module Data.Vector.Unboxed (Vector, MVector, Unbox, module Data.Vector.Unboxed) where

import Control.Monad.ST
import Data.Bifunctor (bimap, first)
import qualified Data.Vector as Boxed
import Faultline.Array.Unboxed
import Faultline.Vector.Mutable (PrimMonad)
import Faultline.Vector.Unboxed
import Prelude hiding
  ( (++), all, and, any, break, concat, concatMap, drop, dropWhile, elem, enumFromThenTo, enumFromTo, filter
  , foldMap, foldl, foldl1, foldr, foldr1, head, init, last, length, map, mapM, mapM_, maximum, minimum, notElem
  , null, or, product, replicate, reverse, scanl, scanl1, scanr, scanr1, span, splitAt, sum, tail, take, takeWhile
  , unzip, unzip3, zip, zip3, zipWith, zipWith3
  )

infixl 9 !, !?
infixr 5 ++

length :: Unbox a => Vector a -> Int
length a = Boxed.length (boxed a)

null :: Unbox a => Vector a -> Bool
null a = Boxed.null (boxed a)

(!), unsafeIndex :: Unbox a => Vector a -> Int -> a
(!) a n = (Boxed.!) (boxed a) n
unsafeIndex a n = Boxed.unsafeIndex (boxed a) n

(!?) :: Unbox a => Vector a -> Int -> Maybe a
(!?) a n = (Boxed.!?) (boxed a) n

head, last, unsafeHead, unsafeLast :: Unbox a => Vector a -> a
head a = Boxed.head (boxed a)
last a = Boxed.last (boxed a)
unsafeHead a = Boxed.unsafeHead (boxed a)
unsafeLast a = Boxed.unsafeLast (boxed a)

toList :: Unbox a => Vector a -> [a]
toList a = Boxed.toList (boxed a)

slice, unsafeSlice :: Unbox a => Int -> Int -> Vector a -> Vector a
slice n m a = Vector (Boxed.slice n m (boxed a))
unsafeSlice n m a = Vector (Boxed.unsafeSlice n m (boxed a))

init, tail, unsafeInit, unsafeTail :: Unbox a => Vector a -> Vector a
init a = Vector (Boxed.init (boxed a))
tail a = Vector (Boxed.tail (boxed a))
unsafeInit a = Vector (Boxed.unsafeInit (boxed a))
unsafeTail a = Vector (Boxed.unsafeTail (boxed a))

take, drop :: Unbox a => Int -> Vector a -> Vector a
take n a = Vector (Boxed.take n (boxed a))
drop n a = Vector (Boxed.drop n (boxed a))

splitAt :: Unbox a => Int -> Vector a -> (Vector a, Vector a)
splitAt n a = bimap Vector Vector (Boxed.splitAt n (boxed a))

uncons :: Unbox a => Vector a -> Maybe (a, Vector a)
uncons a = fmap (fmap Vector) (Boxed.uncons (boxed a))

unsnoc :: Unbox a => Vector a -> Maybe (Vector a, a)
unsnoc a = fmap (first Vector) (Boxed.unsnoc (boxed a))

takeWhile, dropWhile :: Unbox a => (a -> Bool) -> Vector a -> Vector a
takeWhile f a = Vector (Boxed.takeWhile f (boxed a))
dropWhile f a = Vector (Boxed.dropWhile f (boxed a))

span, break :: Unbox a => (a -> Bool) -> Vector a -> (Vector a, Vector a)
span f a = bimap Vector Vector (Boxed.span f (boxed a))
break f a = bimap Vector Vector (Boxed.break f (boxed a))

empty :: Unbox a => Vector a
empty = Vector Boxed.empty

singleton :: Unbox a => a -> Vector a
singleton x = settled (Boxed.singleton x)

fromList :: Unbox a => [a] -> Vector a
fromList xs = settled (Boxed.fromList xs)

fromListN :: Unbox a => Int -> [a] -> Vector a
fromListN n xs = settled (Boxed.fromListN n xs)

replicate :: Unbox a => Int -> a -> Vector a
replicate n x = settled (Boxed.replicate n x)

generate :: Unbox a => Int -> (Int -> a) -> Vector a
generate n f = settled (Boxed.generate n f)

iterateN :: Unbox a => Int -> (a -> a) -> a -> Vector a
iterateN n f x = settled (Boxed.iterateN n f x)

unfoldr :: Unbox a => (b -> Maybe (a, b)) -> b -> Vector a
unfoldr f x = settled (Boxed.unfoldr f x)

unfoldrN :: Unbox a => Int -> (b -> Maybe (a, b)) -> b -> Vector a
unfoldrN n f x = settled (Boxed.unfoldrN n f x)

constructN :: Unbox a => Int -> (Vector a -> a) -> Vector a
constructN n f = settled (Boxed.constructN n (f . settled))

replicateM :: (Monad m, Unbox a) => Int -> m a -> m (Vector a)
replicateM n x = fmap settled (Boxed.replicateM n x)

generateM :: (Monad m, Unbox a) => Int -> (Int -> m a) -> m (Vector a)
generateM n f = fmap settled (Boxed.generateM n f)

enumFromN :: (Num a, Unbox a) => a -> Int -> Vector a
enumFromN x n = settled (Boxed.enumFromN x n)

enumFromStepN :: (Num a, Unbox a) => a -> a -> Int -> Vector a
enumFromStepN x y n = settled (Boxed.enumFromStepN x y n)

enumFromTo :: (Enum a, Unbox a) => a -> a -> Vector a
enumFromTo x y = settled (Boxed.enumFromTo x y)

enumFromThenTo :: (Enum a, Unbox a) => a -> a -> a -> Vector a
enumFromThenTo x y z = settled (Boxed.enumFromThenTo x y z)

cons :: Unbox a => a -> Vector a -> Vector a
cons x a = settled (Boxed.cons x (boxed a))

snoc :: Unbox a => Vector a -> a -> Vector a
snoc a x = settled (Boxed.snoc (boxed a) x)

(++) :: Unbox a => Vector a -> Vector a -> Vector a
(++) a b = Vector ((Boxed.++) (boxed a) (boxed b))

concat :: Unbox a => [Vector a] -> Vector a
concat xs = Vector (Boxed.concat (fmap boxed xs))

force, reverse :: Unbox a => Vector a -> Vector a
force a = Vector (Boxed.force (boxed a))
reverse a = Vector (Boxed.reverse (boxed a))

(//) :: Unbox a => Vector a -> [(Int, a)] -> Vector a
(//) a xs = settled ((Boxed.//) (boxed a) xs)

update :: Unbox a => Vector a -> Vector (Int, a) -> Vector a
update a b = settled (Boxed.update (boxed a) (boxed b))

accum :: Unbox a => (a -> b -> a) -> Vector a -> [(Int, b)] -> Vector a
accum f a xs = settled (Boxed.accum f (boxed a) xs)

accumulate :: (Unbox a, Unbox b) => (a -> b -> a) -> Vector a -> Vector (Int, b) -> Vector a
accumulate f a b = settled (Boxed.accumulate f (boxed a) (boxed b))

backpermute :: Unbox a => Vector a -> Vector Int -> Vector a
backpermute a b = settled (Boxed.backpermute (boxed a) (boxed b))

freeze, unsafeFreeze :: (PrimMonad m s, Unbox a) => MVector s a -> m (Vector a)
freeze a = fmap Vector (Boxed.freeze (unMVector a))
unsafeFreeze a = fmap Vector (Boxed.unsafeFreeze (unMVector a))

thaw, unsafeThaw :: (PrimMonad m s, Unbox a) => Vector a -> m (MVector s a)
thaw a = fmap MVector (Boxed.thaw (boxed a))
unsafeThaw a = fmap MVector (Boxed.unsafeThaw (boxed a))

map :: (Unbox a, Unbox b) => (a -> b) -> Vector a -> Vector b
map f a = settled (Boxed.map f (boxed a))

imap :: (Unbox a, Unbox b) => (Int -> a -> b) -> Vector a -> Vector b
imap f a = settled (Boxed.imap f (boxed a))

indexed :: Unbox a => Vector a -> Vector (Int, a)
indexed a = settled (Boxed.indexed (boxed a))

concatMap :: (Unbox a, Unbox b) => (a -> Vector b) -> Vector a -> Vector b
concatMap f a = settled (Boxed.concatMap (boxed . f) (boxed a))

mapM :: (Monad m, Unbox a, Unbox b) => (a -> m b) -> Vector a -> m (Vector b)
mapM f a = fmap settled (Boxed.mapM f (boxed a))

mapM_ :: (Monad m, Unbox a) => (a -> m b) -> Vector a -> m ()
mapM_ f a = Boxed.mapM_ f (boxed a)

imapM :: (Monad m, Unbox a, Unbox b) => (Int -> a -> m b) -> Vector a -> m (Vector b)
imapM f a = fmap settled (Boxed.imapM f (boxed a))

imapM_ :: (Monad m, Unbox a) => (Int -> a -> m b) -> Vector a -> m ()
imapM_ f a = Boxed.imapM_ f (boxed a)

forM :: (Monad m, Unbox a, Unbox b) => Vector a -> (a -> m b) -> m (Vector b)
forM a f = fmap settled (Boxed.forM (boxed a) f)

forM_ :: (Monad m, Unbox a) => Vector a -> (a -> m b) -> m ()
forM_ a f = Boxed.forM_ (boxed a) f

iforM_ :: (Monad m, Unbox a) => Vector a -> (Int -> a -> m b) -> m ()
iforM_ a f = Boxed.iforM_ (boxed a) f

zipWith :: (Unbox a, Unbox b, Unbox c) => (a -> b -> c) -> Vector a -> Vector b -> Vector c
zipWith f a b = settled (Boxed.zipWith f (boxed a) (boxed b))

izipWith :: (Unbox a, Unbox b, Unbox c) => (Int -> a -> b -> c) -> Vector a -> Vector b -> Vector c
izipWith f a b = settled (Boxed.izipWith f (boxed a) (boxed b))

zipWith3 :: (Unbox a, Unbox b, Unbox c, Unbox d) => (a -> b -> c -> d) -> Vector a -> Vector b -> Vector c -> Vector d
zipWith3 f a b c = settled (Boxed.zipWith3 f (boxed a) (boxed b) (boxed c))

zip :: (Unbox a, Unbox b) => Vector a -> Vector b -> Vector (a, b)
zip a b = settled (Boxed.zip (boxed a) (boxed b))

zip3 :: (Unbox a, Unbox b, Unbox c) => Vector a -> Vector b -> Vector c -> Vector (a, b, c)
zip3 a b c = settled (Boxed.zip3 (boxed a) (boxed b) (boxed c))

zipWithM :: (Monad m, Unbox a, Unbox b, Unbox c) => (a -> b -> m c) -> Vector a -> Vector b -> m (Vector c)
zipWithM f a b = fmap settled (Boxed.zipWithM f (boxed a) (boxed b))

zipWithM_ :: (Monad m, Unbox a, Unbox b) => (a -> b -> m c) -> Vector a -> Vector b -> m ()
zipWithM_ f a b = Boxed.zipWithM_ f (boxed a) (boxed b)

unzip :: (Unbox a, Unbox b) => Vector (a, b) -> (Vector a, Vector b)
unzip a = bimap settled settled (Boxed.unzip (boxed a))

unzip3 :: (Unbox a, Unbox b, Unbox c) => Vector (a, b, c) -> (Vector a, Vector b, Vector c)
unzip3 a = case Boxed.unzip3 (boxed a) of (p, q, r) -> (settled p, settled q, settled r)

filter :: Unbox a => (a -> Bool) -> Vector a -> Vector a
filter f a = Vector (Boxed.filter f (boxed a))

ifilter :: Unbox a => (Int -> a -> Bool) -> Vector a -> Vector a
ifilter f a = Vector (Boxed.ifilter f (boxed a))

filterM :: (Monad m, Unbox a) => (a -> m Bool) -> Vector a -> m (Vector a)
filterM f a = fmap settled (Boxed.filterM f (boxed a))

uniq :: (Eq a, Unbox a) => Vector a -> Vector a
uniq a = Vector (Boxed.uniq (boxed a))

mapMaybe :: (Unbox a, Unbox b) => (a -> Maybe b) -> Vector a -> Vector b
mapMaybe f a = settled (Boxed.mapMaybe f (boxed a))

imapMaybe :: (Unbox a, Unbox b) => (Int -> a -> Maybe b) -> Vector a -> Vector b
imapMaybe f a = settled (Boxed.imapMaybe f (boxed a))

partition :: Unbox a => (a -> Bool) -> Vector a -> (Vector a, Vector a)
partition f a = bimap Vector Vector (Boxed.partition f (boxed a))

elem, notElem :: (Eq a, Unbox a) => a -> Vector a -> Bool
elem x a = Boxed.elem x (boxed a)
notElem x a = Boxed.notElem x (boxed a)

find :: Unbox a => (a -> Bool) -> Vector a -> Maybe a
find f a = Boxed.find f (boxed a)

findIndex :: Unbox a => (a -> Bool) -> Vector a -> Maybe Int
findIndex f a = Boxed.findIndex f (boxed a)

findIndices :: Unbox a => (a -> Bool) -> Vector a -> Vector Int
findIndices f a = settled (Boxed.findIndices f (boxed a))

elemIndex :: (Eq a, Unbox a) => a -> Vector a -> Maybe Int
elemIndex x a = Boxed.elemIndex x (boxed a)

elemIndices :: (Eq a, Unbox a) => a -> Vector a -> Vector Int
elemIndices x a = settled (Boxed.elemIndices x (boxed a))

foldl, foldl' :: Unbox a => (b -> a -> b) -> b -> Vector a -> b
foldl f x a = Boxed.foldl f x (boxed a)
foldl' f x a = Boxed.foldl' f x (boxed a)

foldr, foldr' :: Unbox a => (a -> b -> b) -> b -> Vector a -> b
foldr f x a = Boxed.foldr f x (boxed a)
foldr' f x a = Boxed.foldr' f x (boxed a)

foldl1, foldl1', foldr1 :: Unbox a => (a -> a -> a) -> Vector a -> a
foldl1 f a = Boxed.foldl1 f (boxed a)
foldl1' f a = Boxed.foldl1' f (boxed a)
foldr1 f a = Boxed.foldr1 f (boxed a)

ifoldl, ifoldl' :: Unbox a => (b -> Int -> a -> b) -> b -> Vector a -> b
ifoldl f x a = Boxed.ifoldl f x (boxed a)
ifoldl' f x a = Boxed.ifoldl' f x (boxed a)

ifoldr :: Unbox a => (Int -> a -> b -> b) -> b -> Vector a -> b
ifoldr f x a = Boxed.ifoldr f x (boxed a)

foldMap :: (Monoid m, Unbox a) => (a -> m) -> Vector a -> m
foldMap f a = Boxed.foldMap f (boxed a)

foldM, foldM' :: (Monad m, Unbox a) => (b -> a -> m b) -> b -> Vector a -> m b
foldM f x a = Boxed.foldM f x (boxed a)
foldM' f x a = Boxed.foldM' f x (boxed a)

foldM_ :: (Monad m, Unbox a) => (b -> a -> m b) -> b -> Vector a -> m ()
foldM_ f x a = Boxed.foldM_ f x (boxed a)

all, any :: Unbox a => (a -> Bool) -> Vector a -> Bool
all f a = Boxed.all f (boxed a)
any f a = Boxed.any f (boxed a)

and, or :: Vector Bool -> Bool
and a = Boxed.and (boxed a)
or a = Boxed.or (boxed a)

sum, product :: (Num a, Unbox a) => Vector a -> a
sum a = Boxed.sum (boxed a)
product a = Boxed.product (boxed a)

maximum, minimum :: (Ord a, Unbox a) => Vector a -> a
maximum a = Boxed.maximum (boxed a)
minimum a = Boxed.minimum (boxed a)

maximumBy, minimumBy :: Unbox a => (a -> a -> Ordering) -> Vector a -> a
maximumBy f a = Boxed.maximumBy f (boxed a)
minimumBy f a = Boxed.minimumBy f (boxed a)

maxIndex, minIndex :: (Ord a, Unbox a) => Vector a -> Int
maxIndex a = Boxed.maxIndex (boxed a)
minIndex a = Boxed.minIndex (boxed a)

maxIndexBy, minIndexBy :: Unbox a => (a -> a -> Ordering) -> Vector a -> Int
maxIndexBy f a = Boxed.maxIndexBy f (boxed a)
minIndexBy f a = Boxed.minIndexBy f (boxed a)

scanl, scanl', prescanl, prescanl', postscanl, postscanl' ::
  (Unbox a, Unbox b) => (b -> a -> b) -> b -> Vector a -> Vector b
scanl f x a = settled (Boxed.scanl f x (boxed a))
scanl' f x a = settled (Boxed.scanl' f x (boxed a))
prescanl f x a = settled (Boxed.prescanl f x (boxed a))
prescanl' f x a = settled (Boxed.prescanl' f x (boxed a))
postscanl f x a = settled (Boxed.postscanl f x (boxed a))
postscanl' f x a = settled (Boxed.postscanl' f x (boxed a))

scanr, scanr' :: (Unbox a, Unbox b) => (a -> b -> b) -> b -> Vector a -> Vector b
scanr f x a = settled (Boxed.scanr f x (boxed a))
scanr' f x a = settled (Boxed.scanr' f x (boxed a))

scanl1, scanl1', scanr1 :: Unbox a => (a -> a -> a) -> Vector a -> Vector a
scanl1 f a = settled (Boxed.scanl1 f (boxed a))
scanl1' f a = settled (Boxed.scanl1' f (boxed a))
scanr1 f a = settled (Boxed.scanr1 f (boxed a))

create :: Unbox a => (forall s. ST s (MVector s a)) -> Vector a
create action = runST (action >>= unsafeFreeze)

modify :: Unbox a => (forall s. MVector s a -> ST s ()) -> Vector a -> Vector a
modify change a = create (thaw a >>= \copy -> copy <$ change copy)
