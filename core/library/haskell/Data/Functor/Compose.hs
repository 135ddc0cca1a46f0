-- | One functor inside another.
module Data.Functor.Compose (Compose (..)) where

import Control.Applicative
import Faultline.Base.Show (derivedShowPrefix)

infixr 9 `Compose`

newtype Compose f g a = Compose {getCompose :: f (g a)}

deriving instance Eq (f (g a)) => Eq (Compose f g a)
deriving instance Ord (f (g a)) => Ord (Compose f g a)

instance Show (f (g a)) => Show (Compose f g a) where
  showsPrec precedence (Compose x) = derivedShowPrefix "Compose" [(`showsPrec` x)] precedence

instance (Functor f, Functor g) => Functor (Compose f g) where
  fmap f = Compose . fmap (fmap f) . getCompose

instance (Foldable f, Foldable g) => Foldable (Compose f g) where
  foldMap f = foldMap (foldMap f) . getCompose

instance (Traversable f, Traversable g) => Traversable (Compose f g) where
  traverse action = fmap Compose . traverse (traverse action) . getCompose

instance (Applicative f, Applicative g) => Applicative (Compose f g) where
  pure = Compose . pure . pure
  liftA2 f (Compose x) (Compose y) = Compose (liftA2 (liftA2 f) x y)

instance (Alternative f, Applicative g) => Alternative (Compose f g) where
  empty = Compose empty
  Compose x <|> Compose y = Compose (x <|> y)
