-- | Finite sequences with cheap access to both ends. Take one apart with 'viewl' and 'viewr'.
module Data.Sequence (Seq, module Data.Sequence) where

import qualified Control.Monad as Monad
import Data.Foldable (toList)
import qualified Data.List as List
import Data.Maybe (fromMaybe, listToMaybe)
import Faultline.Containers.Finger
import Prelude hiding
  ( drop, filter, length, lookup, null, replicate, reverse, scanl, scanl1, scanr, scanr1, splitAt, take, unzip, zip
  , zip3, zipWith, zipWith3
  )

infixr 5 <|, ><, :<
infixl 5 |>, :>

data ViewL a = EmptyL | a :< Seq a deriving (Eq, Ord, Show, Functor, Foldable, Traversable)

data ViewR a = EmptyR | Seq a :> a deriving (Eq, Ord, Show, Functor, Foldable, Traversable)

-- * Construction

empty :: Seq a
empty = Nil

singleton :: a -> Seq a
singleton = pure

(<|) :: a -> Seq a -> Seq a
x <| items = pushFront (Leaf x) items

(|>) :: Seq a -> a -> Seq a
items |> x = pushBack items (Leaf x)

(><) :: Seq a -> Seq a -> Seq a
(><) = (<>)

fromList :: [a] -> Seq a
fromList = sequenceOf

fromFunction :: Int -> (Int -> a) -> Seq a
fromFunction n f
  | n < 0 = error "Data.Sequence.fromFunction called with negative len"
  | otherwise = fromList (map f [0 .. n - 1])

-- | By doubling, so the copies share their nodes.
replicate :: Int -> a -> Seq a
replicate n x
  | n < 0 = error "replicate takes a nonnegative integer argument"
  | n == 0 = Nil
  | otherwise = let half = replicate (n `quot` 2) x in glue half [Leaf x | odd n] half

replicateA, replicateM :: Applicative f => Int -> f a -> f (Seq a)
replicateA n = fmap fromList . Monad.replicateM n
replicateM = replicateA

cycleTaking :: Int -> Seq a -> Seq a
cycleTaking n = fromList . List.take n . cycle . toList

iterateN :: Int -> (a -> a) -> a -> Seq a
iterateN n f = fromList . List.take n . iterate f

unfoldr :: (b -> Maybe (a, b)) -> b -> Seq a
unfoldr f = fromList . List.unfoldr f

unfoldl :: (b -> Maybe (b, a)) -> b -> Seq a
unfoldl f = reverse . unfoldr (fmap (\(seed, x) -> (x, seed)) . f)

-- * Queries

null :: Seq a -> Bool
null items = count items == 0

length :: Seq a -> Int
length = count

viewl :: Seq a -> ViewL a
viewl items = case popFront items of
  Just (Leaf x, rest) -> x :< rest
  _ -> EmptyL

viewr :: Seq a -> ViewR a
viewr items = case popBack items of
  Just (Leaf x, rest) -> rest :> x
  _ -> EmptyR

-- * By position

lookup :: Int -> Seq a -> Maybe a
lookup position items = if position < 0 || position >= count items then Nothing else elementAt position items

(!?) :: Seq a -> Int -> Maybe a
(!?) = flip lookup

index :: Seq a -> Int -> a
index items position =
  fromMaybe (error ("index out of bounds in call to: Data.Sequence.index " ++ show position)) (items !? position)

adjust, adjust' :: (a -> a) -> Int -> Seq a -> Seq a
adjust f = replaceAt (\node -> [fmap f node])
adjust' f = replaceAt (\node -> let new = fmap f node in foldr seq [new] new)

update, insertAt :: Int -> a -> Seq a -> Seq a
update position x = adjust (const x) position
insertAt position x items = case splitAt position items of (before, after) -> glue before [Leaf x] after

deleteAt, take, drop :: Int -> Seq a -> Seq a
deleteAt = replaceAt (const [])
take n = fst . splitAt n
drop n = snd . splitAt n

splitAt :: Int -> Seq a -> (Seq a, Seq a)
splitAt n items
  | n <= 0 = (Nil, items)
  | n >= count items = (items, Nil)
  | otherwise = case focus n items of (before, node, after) -> (before, pushFront node after)

-- * Sublists

tails, inits :: Seq a -> Seq (Seq a)
tails items = fromFunction (count items + 1) (`drop` items)
inits items = fromFunction (count items + 1) (`take` items)

chunksOf :: Int -> Seq a -> Seq (Seq a)
chunksOf n items
  | null items = Nil
  | n <= 0 = error "chunksOf: A non-empty sequence can only be broken up into positively-sized chunks."
  | otherwise = case splitAt n items of (first, rest) -> first <| chunksOf n rest

takeWhileL, takeWhileR, dropWhileL, dropWhileR, filter :: (a -> Bool) -> Seq a -> Seq a
takeWhileL holds = fst . spanl holds
takeWhileR holds = fst . spanr holds
dropWhileL holds = snd . spanl holds
dropWhileR holds = snd . spanr holds
filter keep = fromList . List.filter keep . toList

spanl, spanr, breakl, breakr, partition :: (a -> Bool) -> Seq a -> (Seq a, Seq a)
spanl holds = breakl (not . holds)
spanr holds = breakr (not . holds)
breakl stop items = splitAt (fromMaybe (count items) (findIndexL stop items)) items
breakr stop items = case splitAt (maybe 0 (+ 1) (findIndexR stop items)) items of (before, after) -> (after, before)
partition keep items = case List.partition keep (toList items) of (yes, no) -> (fromList yes, fromList no)

-- * Searching

findIndicesL, findIndicesR :: (a -> Bool) -> Seq a -> [Int]
findIndicesL wanted = List.findIndices wanted . toList
findIndicesR wanted items = map (\fromEnd -> count items - 1 - fromEnd) (List.findIndices wanted (backwards items))
  where
    backwards rest = case viewr rest of
      before :> x -> x : backwards before
      EmptyR -> []

findIndexL, findIndexR :: (a -> Bool) -> Seq a -> Maybe Int
findIndexL wanted = listToMaybe . findIndicesL wanted
findIndexR wanted = listToMaybe . findIndicesR wanted

elemIndicesL, elemIndicesR :: Eq a => a -> Seq a -> [Int]
elemIndicesL = findIndicesL . (==)
elemIndicesR = findIndicesR . (==)

elemIndexL, elemIndexR :: Eq a => a -> Seq a -> Maybe Int
elemIndexL = findIndexL . (==)
elemIndexR = findIndexR . (==)

-- * Whole sequences

reverse :: Seq a -> Seq a
reverse = fromList . List.reverse . toList

intersperse :: a -> Seq a -> Seq a
intersperse x = fromList . List.intersperse x . toList

sort, unstableSort :: Ord a => Seq a -> Seq a
sort = sortBy compare
unstableSort = sort

sortBy, unstableSortBy :: (a -> a -> Ordering) -> Seq a -> Seq a
sortBy order = fromList . List.sortBy order . toList
unstableSortBy = sortBy

sortOn, unstableSortOn :: Ord b => (a -> b) -> Seq a -> Seq a
sortOn key = fromList . List.sortOn key . toList
unstableSortOn = sortOn

scanl :: (b -> a -> b) -> b -> Seq a -> Seq b
scanl f z = fromList . List.scanl f z . toList

scanr :: (a -> b -> b) -> b -> Seq a -> Seq b
scanr f z = fromList . List.scanr f z . toList

scanl1, scanr1 :: (a -> a -> a) -> Seq a -> Seq a
scanl1 f = fromList . List.scanl1 f . toList
scanr1 f = fromList . List.scanr1 f . toList

mapWithIndex :: (Int -> a -> b) -> Seq a -> Seq b
mapWithIndex f = fromList . List.zipWith f [0 ..] . toList

traverseWithIndex :: Applicative f => (Int -> a -> f b) -> Seq a -> f (Seq b)
traverseWithIndex f = sequenceA . mapWithIndex f

foldMapWithIndex :: Monoid m => (Int -> a -> m) -> Seq a -> m
foldMapWithIndex f = foldrWithIndex (\position x rest -> f position x <> rest) mempty

foldlWithIndex :: (b -> Int -> a -> b) -> b -> Seq a -> b
foldlWithIndex f z = foldl (uncurry . f) z . List.zip [0 ..] . toList

foldrWithIndex :: (Int -> a -> b -> b) -> b -> Seq a -> b
foldrWithIndex f z = foldr (uncurry f) z . List.zip [0 ..] . toList

zip :: Seq a -> Seq b -> Seq (a, b)
zip = zipWith (,)

zipWith :: (a -> b -> c) -> Seq a -> Seq b -> Seq c
zipWith f a b = fromList (List.zipWith f (toList a) (toList b))

zip3 :: Seq a -> Seq b -> Seq c -> Seq (a, b, c)
zip3 = zipWith3 (,,)

zipWith3 :: (a -> b -> c -> d) -> Seq a -> Seq b -> Seq c -> Seq d
zipWith3 f a b = zipWith id (zipWith f a b)

zip4 :: Seq a -> Seq b -> Seq c -> Seq d -> Seq (a, b, c, d)
zip4 = zipWith4 (,,,)

zipWith4 :: (a -> b -> c -> d -> e) -> Seq a -> Seq b -> Seq c -> Seq d -> Seq e
zipWith4 f a b c = zipWith id (zipWith3 f a b c)

unzip :: Seq (a, b) -> (Seq a, Seq b)
unzip pairs = (fmap fst pairs, fmap snd pairs)

unzipWith :: (a -> (b, c)) -> Seq a -> (Seq b, Seq c)
unzipWith f = unzip . fmap f
