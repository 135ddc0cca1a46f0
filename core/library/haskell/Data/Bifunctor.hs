-- | Mapping over both parameters of a type.
module Data.Bifunctor (Bifunctor (..)) where

import Data.Functor.Const

class Bifunctor p where
  bimap :: (a -> b) -> (c -> d) -> p a c -> p b d
  first :: (a -> b) -> p a c -> p b c
  second :: (c -> d) -> p a c -> p a d
  bimap f g structure = first f (second g structure)
  first f structure = bimap f id structure
  second g structure = bimap id g structure
  {-# MINIMAL bimap | first, second #-}

instance Bifunctor (,) where
  bimap f g pair = (f (fst pair), g (snd pair))

instance Bifunctor ((,,) x) where
  bimap f g ~(x, a, c) = (x, f a, g c)

instance Bifunctor Either where
  bimap f g = either (Left . f) (Right . g)

instance Bifunctor Const where
  bimap f _ (Const x) = Const (f x)
