-- | Finger trees counted by size (Hinze and Paterson, 2006), as the type of sequences.
--
-- Invariant: a finger holds one to four nodes, outermost first, so the back one is reversed. Nodes in the
-- middle are one level deeper than those in the fingers round it. The middle is lazy, which keeps work at the
-- ends constant on average even when old versions are reused.
module Faultline.Containers.Finger where

import Control.Applicative
import Control.Monad (MonadPlus, ap)
import qualified Data.Foldable as Foldable
import Faultline.Base.Deep
import Faultline.Base.IsList (IsList (..))
import Faultline.Containers.Balanced (readsFromList, showsFromList)

data Node a = Leaf a | Branch !Int [Node a] deriving (Functor, Foldable, Traversable)

data Seq a = Nil | Single !(Node a) | Deep !Int ![Node a] (Seq a) ![Node a]

weight :: Node a -> Int
weight (Leaf _) = 1
weight (Branch n _) = n

weights :: [Node a] -> Int
weights = Foldable.foldl' (\total node -> total + weight node) 0

count :: Seq a -> Int
count Nil = 0
count (Single node) = weight node
count (Deep n _ _ _) = n

branch :: [Node a] -> Node a
branch nodes = Branch (weights nodes) nodes

children :: Node a -> [Node a]
children (Branch _ nodes) = nodes
children leaf = [leaf]

pushFront :: Node a -> Seq a -> Seq a
pushFront node Nil = Single node
pushFront node (Single only) = Deep (weight node + weight only) [node] Nil [only]
pushFront node (Deep n [a, b, c, d] !middle back) =
  Deep (n + weight node) [node, a] (pushFront (branch [b, c, d]) middle) back
pushFront node (Deep n front middle back) = Deep (n + weight node) (node : front) middle back

pushBack :: Seq a -> Node a -> Seq a
pushBack Nil node = Single node
pushBack (Single only) node = Deep (weight node + weight only) [only] Nil [node]
pushBack (Deep n front !middle [a, b, c, d]) node =
  Deep (n + weight node) front (pushBack middle (branch [d, c, b])) [node, a]
pushBack (Deep n front middle back) node = Deep (n + weight node) front middle (node : back)

popFront, popBack :: Seq a -> Maybe (Node a, Seq a)
popFront (Single only) = Just (only, Nil)
popFront (Deep n (node : front) middle back) = Just (node, deep (n - weight node) front middle back)
popFront _ = Nothing
popBack (Single only) = Just (only, Nil)
popBack (Deep n front middle (node : back)) = Just (node, deep (n - weight node) front middle back)
popBack _ = Nothing

-- | Refills an empty finger from the middle.
deep :: Int -> [Node a] -> Seq a -> [Node a] -> Seq a
deep n [] middle back = case popFront middle of
  Just (node, rest) -> deep n (children node) rest back
  Nothing -> Foldable.foldl' (flip pushFront) Nil back
deep n front middle [] = case popBack middle of
  Just (node, rest) -> Deep n front rest (reverse (children node))
  Nothing -> fromNodes front
deep n front middle back = Deep n front middle back

fromNodes :: [Node a] -> Seq a
fromNodes = Foldable.foldl' pushBack Nil

sequenceOf :: [a] -> Seq a
sequenceOf = fromNodes . map Leaf

-- | Concatenates, with some nodes in between.
glue :: Seq a -> [Node a] -> Seq a -> Seq a
glue Nil nodes right = foldr pushFront right nodes
glue left nodes Nil = Foldable.foldl' pushBack left nodes
glue (Single node) nodes right = glue Nil (node : nodes) right
glue left nodes (Single node) = glue left (nodes ++ [node]) Nil
glue (Deep m front leftMiddle leftBack) nodes (Deep n rightFront rightMiddle back) =
  Deep (m + weights nodes + n) front middle back
  where
    !middle = glue leftMiddle (bundle (reverse leftBack ++ nodes ++ rightFront)) rightMiddle
    bundle [] = []
    bundle [a, b, c, d] = [branch [a, b], branch [c, d]]
    bundle loose = branch (take 3 loose) : bundle (drop 3 loose)

-- | What lies before the node that holds a position, that node, and what lies after. The position is in range.
focus :: Int -> Seq a -> (Seq a, Node a, Seq a)
focus position (Deep n front middle back)
  | position < weights front = case pick position front of
      (before, node, after) -> (fromNodes before, node, deep (n - weights before - weight node) after middle back)
  | position < n - weights back = case focus (position - weights front) middle of
      (left, bundle, right) -> case pick (position - weights front - count left) (children bundle) of
        (before, node, after) -> (made front left (reverse before), node, made after right back)
  | otherwise = case pick (position - n + weights back) (reverse back) of
      (before, node, after) -> (made front middle (reverse before), node, fromNodes after)
  where
    made first inner final = deep (weights first + count inner + weights final) first inner final
focus _ small = (Nil, case small of Single node -> node, Nil)

pick :: Int -> [Node a] -> ([Node a], Node a, [Node a])
pick position ~(node : rest)
  | position < weight node = ([], node, rest)
  | otherwise = case pick (position - weight node) rest of (before, found, after) -> (node : before, found, after)

-- | Puts any number of leaves in place of one. A position out of range changes nothing.
replaceAt :: (Node a -> [Node a]) -> Int -> Seq a -> Seq a
replaceAt f position tree
  | position < 0 || position >= count tree = tree
  | otherwise = case focus position tree of (before, node, after) -> glue before (f node) after

elementAt :: Int -> Seq a -> Maybe a
elementAt !position tree = case tree of
  Nil -> Nothing
  Single node -> among position [node]
  Deep n front middle back
    | position < weights front -> among position front
    | position < n - weights back -> elementAt (position - weights front) middle
    | otherwise -> among (position - n + weights back) (reverse back)
  where
    among 0 (Leaf x : _) = Just x
    among at (Branch n nodes : _) | at < n = among at nodes
    among at (node : rest) = among (at - weight node) rest
    among _ [] = Nothing

instance Functor Seq where
  fmap _ Nil = Nil
  fmap f (Single node) = Single (fmap f node)
  fmap f (Deep n front middle back) = Deep n (map (fmap f) front) (fmap f middle) (map (fmap f) back)

instance Foldable.Foldable Seq where
  foldr _ z Nil = z
  foldr f z (Single node) = foldr f z node
  foldr f z (Deep _ front middle back) = nodes front (foldr f (nodes (reverse back) z) middle)
    where
      nodes finger rest = foldr (\node after -> foldr f after node) rest finger
  length = count
  null tree = count tree == 0

instance Traversable Seq where
  traverse f = fmap sequenceOf . traverse f . Foldable.toList

instance Applicative Seq where
  pure = Single . Leaf
  (<*>) = ap

instance Monad Seq where
  tree >>= f = Foldable.foldl' (\sofar x -> sofar <> f x) Nil tree

instance MonadFail Seq where
  fail _ = Nil

instance Alternative Seq where
  empty = Nil
  (<|>) = (<>)

instance MonadPlus Seq

instance Semigroup (Seq a) where
  left <> right = glue left [] right

instance Monoid (Seq a) where
  mempty = Nil

instance Eq a => Eq (Seq a) where
  a == b = count a == count b && Foldable.toList a == Foldable.toList b

instance Ord a => Ord (Seq a) where
  compare a b = compare (Foldable.toList a) (Foldable.toList b)

instance Show a => Show (Seq a) where
  showsPrec precedence = showsFromList precedence . Foldable.toList

instance Read a => Read (Seq a) where
  readsPrec = readsFromList sequenceOf

instance NFData a => NFData (Seq a) where
  rnf = Foldable.foldl' (const rnf) ()

instance IsList (Seq a) a where
  fromList = sequenceOf
  toList = Foldable.toList
