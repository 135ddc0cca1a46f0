{-# LANGUAGE DerivingStrategies #-}

-- | Monoids, and wrappers that choose one for a type.
module Data.Monoid
  ( Monoid (..), (<>), Dual (..), Endo (..), All (..), Any (..), Sum (..), Product (..)
  , First (..), Last (..), Alt (..), Ap (..)
  ) where

import Faultline.Base.Alternative
import Faultline.Base.Monad (liftA2)
import Faultline.Base.Monoid

newtype Dual a = Dual {getDual :: a}
  deriving stock (Eq, Ord, Bounded, Show, Read, Functor, Foldable, Traversable)

instance Semigroup a => Semigroup (Dual a) where
  Dual x <> Dual y = Dual (y <> x)
  stimes count (Dual x) = Dual (stimes count x)

instance Monoid a => Monoid (Dual a) where
  mempty = Dual mempty

instance Applicative Dual where
  pure = Dual
  Dual f <*> Dual x = Dual (f x)

instance Monad Dual where
  Dual x >>= next = next x

newtype Endo a = Endo {appEndo :: a -> a}

instance Semigroup (Endo a) where
  Endo f <> Endo g = Endo (f . g)
  stimes = timesOrEmpty "stimesMonoid: negative multiplier"

instance Monoid (Endo a) where
  mempty = Endo id

newtype All = All {getAll :: Bool}
  deriving stock (Eq, Ord, Bounded, Show, Read)

instance Semigroup All where
  All x <> All y = All (x && y)
  stimes = timesOrEmpty "stimesIdempotentMonoid: negative multiplier"

instance Monoid All where
  mempty = All True

newtype Any = Any {getAny :: Bool}
  deriving stock (Eq, Ord, Bounded, Show, Read)

instance Semigroup Any where
  Any x <> Any y = Any (x || y)
  stimes = timesOrEmpty "stimesIdempotentMonoid: negative multiplier"

instance Monoid Any where
  mempty = Any False

newtype Sum a = Sum {getSum :: a}
  deriving stock (Eq, Ord, Bounded, Show, Read, Functor, Foldable, Traversable)
  deriving newtype (Num)

instance Num a => Semigroup (Sum a) where
  Sum x <> Sum y = Sum (x + y)
  stimes count (Sum x) = Sum (fromIntegral count * x)

instance Num a => Monoid (Sum a) where
  mempty = Sum 0

instance Applicative Sum where
  pure = Sum
  Sum f <*> Sum x = Sum (f x)

instance Monad Sum where
  Sum x >>= next = next x

newtype Product a = Product {getProduct :: a}
  deriving stock (Eq, Ord, Bounded, Show, Read, Functor, Foldable, Traversable)
  deriving newtype (Num)

instance Num a => Semigroup (Product a) where
  Product x <> Product y = Product (x * y)
  stimes count (Product x) = Product (x ^ count)

instance Num a => Monoid (Product a) where
  mempty = Product 1

instance Applicative Product where
  pure = Product
  Product f <*> Product x = Product (f x)

instance Monad Product where
  Product x >>= next = next x

newtype First a = First {getFirst :: Maybe a}
  deriving stock (Eq, Ord, Show, Read, Functor, Foldable, Traversable)
  deriving newtype (Applicative, Monad)

instance Semigroup (First a) where
  First x <> First y = First (x <|> y)

instance Monoid (First a) where
  mempty = First Nothing

newtype Last a = Last {getLast :: Maybe a}
  deriving stock (Eq, Ord, Show, Read, Functor, Foldable, Traversable)
  deriving newtype (Applicative, Monad)

instance Semigroup (Last a) where
  Last x <> Last y = Last (y <|> x)

instance Monoid (Last a) where
  mempty = Last Nothing

newtype Alt f a = Alt {getAlt :: f a}
  deriving stock (Foldable, Traversable)
  deriving newtype (Functor, Applicative, Monad, Alternative)

deriving stock instance Eq (f a) => Eq (Alt f a)
deriving stock instance Ord (f a) => Ord (Alt f a)
deriving stock instance Show (f a) => Show (Alt f a)

instance Alternative f => Semigroup (Alt f a) where
  (<>) = (<|>)

instance Alternative f => Monoid (Alt f a) where
  mempty = empty

newtype Ap f a = Ap {getAp :: f a}
  deriving stock (Foldable, Traversable)
  deriving newtype (Functor, Applicative, Monad, Alternative)

deriving stock instance Eq (f a) => Eq (Ap f a)
deriving stock instance Ord (f a) => Ord (Ap f a)
deriving stock instance Show (f a) => Show (Ap f a)

instance (Applicative f, Semigroup a) => Semigroup (Ap f a) where
  (<>) = liftA2 (<>)

instance (Applicative f, Monoid a) => Monoid (Ap f a) where
  mempty = pure mempty
