{-# LANGUAGE NoImplicitPrelude #-}

-- | Folds and traversals.
--
-- Invariant: each default goes through the same one of 'foldMap' and 'foldr' as GHC's, so that an instance
-- which defines both is covered alike.
module Faultline.Base.Foldable where

import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.List
import Faultline.Base.Monad
import Faultline.Base.Monoid
import Faultline.Base.Number

infix 4 `elem`, `notElem`

class Foldable t where
  fold :: Monoid m => t m -> m
  foldMap, foldMap' :: Monoid m => (a -> m) -> t a -> m
  foldr, foldr' :: (a -> b -> b) -> b -> t a -> b
  foldl, foldl' :: (b -> a -> b) -> b -> t a -> b
  foldr1, foldl1 :: (a -> a -> a) -> t a -> a
  toList :: t a -> [a]
  null :: t a -> Bool
  length :: t a -> Int
  elem :: Eq a => a -> t a -> Bool
  maximum, minimum :: Ord a => t a -> a
  sum, product :: Num a => t a -> a

  -- | Private: methods so that lists can have a direct loop.
  anyElement, allElements :: (a -> Bool) -> t a -> Bool
  fold items = foldMap id items
  foldMap f items = foldr (\x later -> mappend (f x) later) mempty items
  foldMap' f items = foldl' (\total x -> total <> f x) mempty items
  foldr step end items = runForwards (foldMap (\x -> Forwards (step x)) items) end
  foldl step start items = runBackwards (foldMap (\x -> Backwards (`step` x)) items) start
  foldr' step end items = foldl (\continue x total -> continue $! step x total) id items end
  foldl' step start items = foldr (\x continue total -> continue $! step total x) id items start
  foldr1 step items = orEmpty "foldr1" (foldr (\x later -> Just (maybe x (step x) later)) Nothing items)
  foldl1 step items = orEmpty "foldl1" (foldl (\earlier x -> Just (maybe x (`step` x) earlier)) Nothing items)
  toList items = foldr (:) [] items
  null items = foldr (\_ _ -> False) True items
  length items = foldl' (\count _ -> count + 1) 0 items
  elem wanted items = anyElement (wanted ==) items
  maximum items = reduceStrictly "maximum" (\best x -> if best >= x then best else x) items
  minimum items = reduceStrictly "minimum" (\best x -> if best <= x then best else x) items
  sum items = foldl' (+) 0 items
  product items = foldl' (*) 1 items
  anyElement test items = runForwards (foldMap (\x -> Forwards (test x ||)) items) False
  allElements test items = runForwards (foldMap (\x -> Forwards (test x &&)) items) True
  {-# MINIMAL foldMap | foldr #-}

class (Functor t, Foldable t) => Traversable t where
  traverse :: Applicative f => (a -> f b) -> t a -> f (t b)
  sequenceA :: Applicative f => t (f a) -> f (t a)
  mapM :: Monad m => (a -> m b) -> t a -> m (t b)
  sequence :: Monad m => t (m a) -> m (t a)
  traverse action items = sequenceA (fmap action items)
  sequenceA actions = traverse id actions
  mapM action items = traverse action items
  sequence actions = sequenceA actions
  {-# MINIMAL traverse | sequenceA #-}

-- * What the defaults use

newtype Forwards a = Forwards {runForwards :: a -> a}

instance Semigroup (Forwards a) where
  Forwards f <> Forwards g = Forwards (f . g)

instance Monoid (Forwards a) where
  mempty = Forwards id

newtype Backwards a = Backwards {runBackwards :: a -> a}

instance Semigroup (Backwards a) where
  Backwards f <> Backwards g = Backwards (g . f)

instance Monoid (Backwards a) where
  mempty = Backwards id

orEmpty :: String -> Maybe a -> a
orEmpty function = maybe (error (function ++ ": empty structure")) id

-- | A strict 'foldl1', which fails in the name of the given function.
reduceStrictly :: Foldable t => String -> (a -> a -> a) -> t a -> a
reduceStrictly function step items = case toList items of
  [] -> orEmpty function Nothing
  x : rest -> listFoldlStrict step x rest

-- * Functions

concat :: Foldable t => t [a] -> [a]
concat lists = foldr (++) [] lists

concatMap :: Foldable t => (a -> [b]) -> t a -> [b]
concatMap f items = foldr (\x later -> f x ++ later) [] items

and, or :: Foldable t => t Bool -> Bool
and items = allElements id items
or items = anyElement id items

any, all :: Foldable t => (a -> Bool) -> t a -> Bool
any test items = anyElement test items
all test items = allElements test items

notElem :: (Foldable t, Eq a) => a -> t a -> Bool
notElem wanted items = not (elem wanted items)

mapM_ :: (Foldable t, Monad m) => (a -> m b) -> t a -> m ()
mapM_ action items = foldr (\x later -> action x >> later) (return ()) items

sequence_ :: (Foldable t, Monad m) => t (m a) -> m ()
sequence_ actions = foldr (>>) (return ()) actions

-- * Instances

instance Foldable [] where
  fold = mconcat
  foldr = listFoldr
  foldl = listFoldl
  foldl' = listFoldlStrict
  foldr1 step = go
    where
      go [] = emptyList "foldr1"
      go [x] = x
      go (x : rest) = step x (go rest)
  foldl1 step list = case list of [] -> emptyList "foldl1"; x : rest -> listFoldl step x rest
  toList list = list
  null list = case list of [] -> True; _ -> False
  length list = listLength 0 list
  elem wanted list = listAny (wanted ==) list
  maximum list = case list of [] -> emptyList "maximum"; x : rest -> listFoldlStrict max x rest
  minimum list = case list of [] -> emptyList "minimum"; x : rest -> listFoldlStrict min x rest
  sum list = listFoldlStrict (+) 0 list
  product list = listFoldlStrict (*) 1 list
  anyElement = listAny
  allElements = listAll

instance Traversable [] where
  traverse action list = listFoldr (\x later -> liftA2 (:) (action x) later) (pure []) list

instance Foldable Maybe where
  foldMap f optional = maybe mempty f optional
  foldr step end optional = maybe end (`step` end) optional

instance Traversable Maybe where
  traverse action optional = maybe (pure Nothing) (\x -> fmap Just (action x)) optional

instance Foldable (Either e) where
  foldMap f choice = either (const mempty) f choice
  foldr step end choice = either (const end) (`step` end) choice

instance Traversable (Either e) where
  traverse _ (Left problem) = pure (Left problem)
  traverse action (Right x) = fmap Right (action x)

instance Foldable ((,) w) where
  foldMap f (_, x) = f x
  foldr step end (_, x) = step x end

instance Traversable ((,) w) where
  traverse action (label, x) = fmap (\y -> (label, y)) (action x)
