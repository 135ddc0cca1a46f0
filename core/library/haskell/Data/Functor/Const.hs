{-# LANGUAGE DerivingStrategies #-}

-- | The functor that ignores its parameter.
module Data.Functor.Const (Const (..)) where

import Faultline.Base.Read
import Faultline.Base.Show

newtype Const a b = Const {getConst :: a}
  deriving newtype (Eq, Ord, Bounded, Enum, Num, Semigroup, Monoid)

instance Show a => Show (Const a b) where
  showsPrec precedence (Const x) = derivedShowPrefix "Const" [(`showsPrec` x)] precedence

instance Read a => Read (Const a b) where
  readsPrec = readWrapper "Const" Const

instance Functor (Const a) where
  fmap _ (Const x) = Const x

instance Foldable (Const a) where
  foldMap _ _ = mempty

instance Traversable (Const a) where
  traverse _ (Const x) = pure (Const x)

instance Monoid a => Applicative (Const a) where
  pure _ = Const mempty
  Const x <*> Const y = Const (mappend x y)
