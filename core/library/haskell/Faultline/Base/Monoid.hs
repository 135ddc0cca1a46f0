{-# LANGUAGE NoImplicitPrelude #-}

-- | Semigroups and monoids.
module Faultline.Base.Monoid where

import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.List
import Faultline.Base.Number

infixr 6 <>

class Semigroup a where
  (<>) :: a -> a -> a
  sconcat :: NonEmpty a -> a
  stimes :: Integral b => b -> a -> a
  sconcat (x :| rest) = case rest of
    [] -> x
    next : later -> x <> sconcat (next :| later)
  stimes count x
    | count <= 0 = error "stimes: positive multiplier expected"
    | otherwise = repeatedly (<>) x (toInteger count)

class Semigroup a => Monoid a where
  mempty :: a
  mappend :: a -> a -> a
  mconcat :: [a] -> a
  mappend x y = x <> y
  mconcat items = listFoldr mappend mempty items

-- | 'stimes' for a monoid, where no copies are allowed too. The text is the error for fewer.
timesOrEmpty :: (Integral b, Monoid a) => String -> b -> a -> a
timesOrEmpty complaint count x = case compare count 0 of
  LT -> error complaint
  EQ -> mempty
  GT -> repeatedly (<>) x (toInteger count)

instance Semigroup [a] where
  (<>) = (++)
  stimes count items
    | count < 0 = error "stimes: [], negative multiplier"
    | otherwise = mconcat (replicate (fromIntegral count) items)

instance Monoid [a] where
  mempty = []
  mconcat lists = listConcatMap id lists

instance Semigroup Ordering where
  EQ <> later = later
  decided <> _ = decided
  stimes = timesOrEmpty "stimes: Ordering, negative multiplier"

instance Monoid Ordering where
  mempty = EQ

instance Semigroup a => Semigroup (Maybe a) where
  Just x <> Just y = Just (x <> y)
  Nothing <> right = right
  left <> Nothing = left
  stimes _ Nothing = Nothing
  stimes count present = timesOrEmpty "stimes: Maybe, negative multiplier" count present

instance Semigroup a => Monoid (Maybe a) where
  mempty = Nothing

instance Semigroup (Either a b) where
  Left _ <> right = right
  left <> _ = left

instance Semigroup b => Semigroup (a -> b) where
  f <> g = \x -> f x <> g x
  stimes count f = \x -> stimes count (f x)

instance Monoid b => Monoid (a -> b) where
  mempty = const mempty

instance Semigroup () where
  _ <> _ = ()
  stimes _ _ = ()

instance Monoid () where
  mempty = ()

instance (Semigroup a, Semigroup b) => Semigroup (a, b) where
  (a, b) <> (x, y) = (a <> x, b <> y)
  stimes count (a, b) = (stimes count a, stimes count b)

instance (Monoid a, Monoid b) => Monoid (a, b) where
  mempty = (mempty, mempty)

instance (Semigroup a, Semigroup b, Semigroup c) => Semigroup (a, b, c) where
  (a, b, c) <> (x, y, z) = (a <> x, b <> y, c <> z)

instance (Monoid a, Monoid b, Monoid c) => Monoid (a, b, c) where
  mempty = (mempty, mempty, mempty)

instance (Semigroup a, Semigroup b, Semigroup c, Semigroup d) => Semigroup (a, b, c, d) where
  (a, b, c, d) <> (w, x, y, z) = (a <> w, b <> x, c <> y, d <> z)

instance (Monoid a, Monoid b, Monoid c, Monoid d) => Monoid (a, b, c, d) where
  mempty = (mempty, mempty, mempty, mempty)

instance (Semigroup a, Semigroup b, Semigroup c, Semigroup d, Semigroup e) => Semigroup (a, b, c, d, e) where
  (a, b, c, d, e) <> (v, w, x, y, z) = (a <> v, b <> w, c <> x, d <> y, e <> z)

instance (Monoid a, Monoid b, Monoid c, Monoid d, Monoid e) => Monoid (a, b, c, d, e) where
  mempty = (mempty, mempty, mempty, mempty, mempty)
