{-# LANGUAGE DerivingStrategies #-}

-- | Semigroups, and wrappers that choose one for a type.
module Data.Semigroup
  ( Semigroup (..), stimesMonoid, stimesIdempotent, stimesIdempotentMonoid, mtimesDefault, diff, cycle1
  , Min (..), Max (..), First (..), Last (..), Arg (..), ArgMin, ArgMax
  , Dual (..), Endo (..), All (..), Any (..), Sum (..), Product (..)
  ) where

import Data.List.NonEmpty ()
import Data.Monoid (All (..), Any (..), Dual (..), Endo (..), Product (..), Sum (..))
import Faultline.Base.Monoid

stimesMonoid, stimesIdempotentMonoid, mtimesDefault :: (Integral n, Monoid a) => n -> a -> a
stimesMonoid = timesOrEmpty "stimesMonoid: negative multiplier"
stimesIdempotentMonoid count = timesOrEmpty "stimesIdempotentMonoid: negative multiplier" (min 1 count)
mtimesDefault = stimesMonoid

stimesIdempotent :: Integral n => n -> a -> a
stimesIdempotent count x = if count > 0 then x else error "stimesIdempotent: positive multiplier expected"

diff :: Semigroup a => a -> Endo a
diff x = Endo (x <>)

cycle1 :: Semigroup a => a -> a
cycle1 x = let loop = x <> loop in loop

newtype Min a = Min {getMin :: a}
  deriving stock (Eq, Ord, Bounded, Show, Read, Functor, Foldable, Traversable)
  deriving newtype (Enum, Num)

instance Applicative Min where
  pure = Min
  Min f <*> Min x = Min (f x)

instance Monad Min where
  Min x >>= next = next x

instance Ord a => Semigroup (Min a) where
  Min x <> Min y = Min (min x y)
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Min a) where
  mempty = maxBound

newtype Max a = Max {getMax :: a}
  deriving stock (Eq, Ord, Bounded, Show, Read, Functor, Foldable, Traversable)
  deriving newtype (Enum, Num)

instance Applicative Max where
  pure = Max
  Max f <*> Max x = Max (f x)

instance Monad Max where
  Max x >>= next = next x

instance Ord a => Semigroup (Max a) where
  Max x <> Max y = Max (max x y)
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Max a) where
  mempty = minBound

newtype First a = First {getFirst :: a}
  deriving stock (Eq, Ord, Bounded, Show, Read, Functor, Foldable, Traversable)
  deriving newtype (Enum)

instance Applicative First where
  pure = First
  First f <*> First x = First (f x)

instance Monad First where
  First x >>= next = next x

instance Semigroup (First a) where
  x <> _ = x
  stimes = stimesIdempotent

newtype Last a = Last {getLast :: a}
  deriving stock (Eq, Ord, Bounded, Show, Read, Functor, Foldable, Traversable)
  deriving newtype (Enum)

instance Applicative Last where
  pure = Last
  Last f <*> Last x = Last (f x)

instance Monad Last where
  Last x >>= next = next x

instance Semigroup (Last a) where
  _ <> y = y
  stimes = stimesIdempotent

-- | Compared by its first field alone. Of two equals, 'min' and 'max' both give the first.
data Arg a b = Arg a b
  deriving stock (Show, Read, Functor, Foldable, Traversable)

type ArgMin a b = Min (Arg a b)

type ArgMax a b = Max (Arg a b)

instance Eq a => Eq (Arg a b) where
  Arg x _ == Arg y _ = x == y

instance Ord a => Ord (Arg a b) where
  compare (Arg x _) (Arg y _) = compare x y
  max x y = if x >= y then x else y
