{-# LANGUAGE DerivingStrategies #-}

-- | Orderings.
module Data.Ord (Ord (..), Ordering (..), Down (..), comparing, clamp) where

import Faultline.Base.Read
import Faultline.Base.Show

comparing :: Ord b => (a -> b) -> a -> a -> Ordering
comparing key x y = compare (key x) (key y)

clamp :: Ord a => (a, a) -> a -> a
clamp (low, high) x = min high (max x low)

newtype Down a = Down {getDown :: a}
  deriving newtype (Eq, Num, Fractional, Semigroup, Monoid)
  deriving stock (Functor, Foldable, Traversable)

instance Ord a => Ord (Down a) where
  compare (Down x) (Down y) = compare y x

instance Bounded a => Bounded (Down a) where
  minBound = Down maxBound
  maxBound = Down minBound

instance Show a => Show (Down a) where
  showsPrec precedence (Down x) = derivedShowPrefix "Down" [(`showsPrec` x)] precedence

instance Read a => Read (Down a) where
  readsPrec = readWrapper "Down" Down

instance Applicative Down where
  pure = Down
  Down f <*> Down x = Down (f x)

instance Monad Down where
  Down x >>= next = next x
