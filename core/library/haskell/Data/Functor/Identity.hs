{-# LANGUAGE DerivingStrategies #-}

-- | The functor and monad with no effect.
module Data.Functor.Identity (Identity (..)) where

import Faultline.Base.Core (IsString)
import Faultline.Base.Monad (liftA2)
import Faultline.Base.Read
import Faultline.Base.Show

newtype Identity a = Identity {runIdentity :: a}
  deriving newtype (Eq, Ord, Bounded, Enum, Num, Real, Integral, Fractional, Floating, RealFrac)
  deriving newtype (Semigroup, Monoid, IsString)
  deriving stock (Foldable, Traversable)

instance Show a => Show (Identity a) where
  showsPrec precedence (Identity x) = derivedShowPrefix "Identity" [(`showsPrec` x)] precedence

instance Read a => Read (Identity a) where
  readsPrec = readWrapper "Identity" Identity

instance Functor Identity where
  fmap f (Identity x) = Identity (f x)

instance Applicative Identity where
  pure x = Identity x
  Identity f <*> Identity x = Identity (f x)
  liftA2 f (Identity x) (Identity y) = Identity (f x y)

instance Monad Identity where
  Identity x >>= next = next x
