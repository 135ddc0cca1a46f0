-- | Lists with at least one element.
module Data.List.NonEmpty
  ( NonEmpty (..), nonEmpty, fromList, toList, singleton, (<|), cons, uncons, unfoldr, append, appendList, prependList
  , head, tail, last, init, length, map, reverse, intersperse, scanl, scanr, scanl1, scanr1, transpose
  , sort, sortBy, sortOn, sortWith, inits, inits1, tails, tails1, iterate, repeat, cycle, insert, some1, xor
  , take, drop, splitAt, takeWhile, dropWhile, span, break, filter, partition
  , group, groupBy, groupWith, groupAllWith, group1, groupBy1, groupWith1, groupAllWith1
  , isPrefixOf, nub, nubBy, (!!), zip, zipWith, unzip
  ) where

import Control.Monad (ap)
import qualified Data.Foldable as Foldable
import qualified Data.List as List
import Data.Ord (comparing)
import Faultline.Base.Alternative
import Faultline.Base.Core (NonEmpty (..))
import qualified Faultline.Base.IsList as IsList
import Faultline.Base.Monad (liftA2)
import Prelude hiding
  ( break, cycle, drop, dropWhile, filter, head, init, iterate, last, length, map, repeat, reverse, scanl, scanl1
  , scanr, scanr1, span, splitAt, tail, take, takeWhile, unzip, zip, zipWith, (!!)
  )

infixr 5 <|
infixl 9 !!

deriving instance Eq a => Eq (NonEmpty a)
deriving instance Ord a => Ord (NonEmpty a)
deriving instance Show a => Show (NonEmpty a)
deriving instance Read a => Read (NonEmpty a)

instance Semigroup (NonEmpty a) where
  (x :| rest) <> later = x :| (rest ++ toList later)

instance Functor NonEmpty where
  fmap = map

instance Applicative NonEmpty where
  pure = singleton
  (<*>) = ap

instance Monad NonEmpty where
  items >>= next = fromList (toList items >>= toList . next)

instance Foldable NonEmpty where
  foldr step end = foldr step end . toList
  foldl step start = foldl step start . toList
  foldr1 step = foldr1 step . toList

instance Traversable NonEmpty where
  traverse action items = liftA2 (:|) (action (head items)) (traverse action (tail items))

instance IsList.IsList (NonEmpty a) a where
  fromList = fromList
  toList = toList

-- * Converting

nonEmpty :: [a] -> Maybe (NonEmpty a)
nonEmpty [] = Nothing
nonEmpty (x : rest) = Just (x :| rest)

fromList :: [a] -> NonEmpty a
fromList [] = error "NonEmpty.fromList: empty list"
fromList (x : rest) = x :| rest

toList :: NonEmpty a -> [a]
toList ~(x :| rest) = x : rest

-- | For a list function that never empties its argument.
viaList :: ([a] -> [b]) -> NonEmpty a -> NonEmpty b
viaList f = fromList . f . toList

-- * Building

singleton :: a -> NonEmpty a
singleton x = x :| []

(<|), cons :: a -> NonEmpty a -> NonEmpty a
x <| items = x :| toList items
cons = (<|)

unfoldr :: (a -> (b, Maybe a)) -> a -> NonEmpty b
unfoldr step seed = case step seed of (x, next) -> x :| maybe [] (toList . unfoldr step) next

append :: NonEmpty a -> NonEmpty a -> NonEmpty a
append = (<>)

appendList :: NonEmpty a -> [a] -> NonEmpty a
appendList items more = viaList (++ more) items

prependList :: [a] -> NonEmpty a -> NonEmpty a
prependList more = viaList (more ++)

iterate :: (a -> a) -> a -> NonEmpty a
iterate step = fromList . List.iterate step

repeat :: a -> NonEmpty a
repeat = fromList . List.repeat

insert :: Ord a => a -> [a] -> NonEmpty a
insert x = fromList . List.insert x

some1 :: Alternative f => f a -> f (NonEmpty a)
some1 item = liftA2 (:|) item (many item)

inits, tails :: Foldable t => t a -> NonEmpty [a]
inits = fromList . List.inits . Foldable.toList
tails = fromList . List.tails . Foldable.toList

inits1, tails1 :: NonEmpty a -> NonEmpty (NonEmpty a)
inits1 (x :| rest) = map (x :|) (inits rest)
tails1 = viaList (List.map fromList . List.init . List.tails)

scanl :: Foldable t => (b -> a -> b) -> b -> t a -> NonEmpty b
scanl step start = fromList . List.scanl step start . Foldable.toList

scanr :: Foldable t => (a -> b -> b) -> b -> t a -> NonEmpty b
scanr step end = fromList . List.scanr step end . Foldable.toList

-- * Parts

uncons :: NonEmpty a -> (a, Maybe (NonEmpty a))
uncons items = (head items, nonEmpty (tail items))

head, last :: NonEmpty a -> a
head (x :| _) = x
last = List.last . toList

tail, init :: NonEmpty a -> [a]
tail (_ :| rest) = rest
init = List.init . toList

length :: NonEmpty a -> Int
length = List.length . toList

(!!) :: NonEmpty a -> Int -> a
items !! position = if position < 0 then error "NonEmpty.!! negative argument" else toList items List.!! position

take, drop :: Int -> NonEmpty a -> [a]
take count = List.take count . toList
drop count = List.drop count . toList

splitAt :: Int -> NonEmpty a -> ([a], [a])
splitAt count = List.splitAt count . toList

takeWhile, dropWhile, filter :: (a -> Bool) -> NonEmpty a -> [a]
takeWhile test = List.takeWhile test . toList
dropWhile test = List.dropWhile test . toList
filter test = List.filter test . toList

span, break, partition :: (a -> Bool) -> NonEmpty a -> ([a], [a])
span test = List.span test . toList
break test = List.break test . toList
partition test = List.partition test . toList

isPrefixOf :: Eq a => [a] -> NonEmpty a -> Bool
isPrefixOf prefix = List.isPrefixOf prefix . toList

xor :: NonEmpty Bool -> Bool
xor = foldr1 (/=)

-- * Transforming

map :: (a -> b) -> NonEmpty a -> NonEmpty b
map f = viaList (List.map f)

reverse, cycle :: NonEmpty a -> NonEmpty a
reverse = viaList List.reverse
cycle = viaList List.cycle

intersperse :: a -> NonEmpty a -> NonEmpty a
intersperse separator = viaList (List.intersperse separator)

scanl1, scanr1 :: (a -> a -> a) -> NonEmpty a -> NonEmpty a
scanl1 step = viaList (List.scanl1 step)
scanr1 step = viaList (List.scanr1 step)

transpose :: NonEmpty (NonEmpty a) -> NonEmpty (NonEmpty a)
transpose = viaList (List.map fromList . List.transpose . List.map toList)

sort :: Ord a => NonEmpty a -> NonEmpty a
sort = viaList List.sort

sortBy :: (a -> a -> Ordering) -> NonEmpty a -> NonEmpty a
sortBy order = viaList (List.sortBy order)

sortOn, sortWith :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty a
sortOn key = viaList (List.sortOn key)
sortWith = sortBy . comparing

nub :: Eq a => NonEmpty a -> NonEmpty a
nub = viaList List.nub

nubBy :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty a
nubBy same = viaList (List.nubBy same)

zip :: NonEmpty a -> NonEmpty b -> NonEmpty (a, b)
zip = zipWith (,)

zipWith :: (a -> b -> c) -> NonEmpty a -> NonEmpty b -> NonEmpty c
zipWith f left = viaList (List.zipWith f (toList left))

unzip :: Functor f => f (a, b) -> (f a, f b)
unzip pairs = (fmap fst pairs, fmap snd pairs)

-- * Grouping

group :: (Foldable t, Eq a) => t a -> [NonEmpty a]
group = groupBy (==)

groupBy :: Foldable t => (a -> a -> Bool) -> t a -> [NonEmpty a]
groupBy same = List.map fromList . List.groupBy same . Foldable.toList

groupWith :: (Foldable t, Eq b) => (a -> b) -> t a -> [NonEmpty a]
groupWith key = groupBy (\x y -> key x == key y)

groupAllWith :: Ord b => (a -> b) -> [a] -> [NonEmpty a]
groupAllWith key = groupWith key . List.sortBy (comparing key)

group1 :: Eq a => NonEmpty a -> NonEmpty (NonEmpty a)
group1 = viaList group

groupBy1 :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupBy1 same = viaList (groupBy same)

groupWith1 :: Eq b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupWith1 key = viaList (groupWith key)

groupAllWith1 :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupAllWith1 key = viaList (groupAllWith key)
