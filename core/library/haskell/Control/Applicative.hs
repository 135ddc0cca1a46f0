-- | Applicative functors.
module Control.Applicative
  ( Applicative (..), Alternative (..), Const (..), ZipList (..), WrappedMonad (..)
  , (<$>), (<$), (<**>), liftA, liftA3, optional, asum
  ) where

import Data.Foldable (asum)
import Data.Functor.Const
import Faultline.Base.Alternative
import Faultline.Base.Monad

infixl 4 <**>

(<**>) :: Applicative f => f a -> f (a -> b) -> f b
arguments <**> functions = liftA2 (\x f -> f x) arguments functions

-- | Avoids 'fmap', so that an instance can define 'fmap' with it.
liftA :: Applicative f => (a -> b) -> f a -> f b
liftA f action = pure f <*> action

liftA3 :: Applicative f => (a -> b -> c -> d) -> f a -> f b -> f c -> f d
liftA3 f first second third = liftA2 f first second <*> third

optional :: Alternative f => f a -> f (Maybe a)
optional action = fmap Just action <|> pure Nothing

newtype ZipList a = ZipList {getZipList :: [a]}
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

instance Applicative ZipList where
  pure x = ZipList (repeat x)
  liftA2 f (ZipList xs) (ZipList ys) = ZipList (zipWith f xs ys)

instance Alternative ZipList where
  empty = ZipList []
  ZipList xs <|> ZipList ys = ZipList (xs ++ drop (length xs) ys)

newtype WrappedMonad m a = WrapMonad {unwrapMonad :: m a}

instance Monad m => Functor (WrappedMonad m) where
  fmap f action = action >>= \x -> pure (f x)

instance Monad m => Applicative (WrappedMonad m) where
  pure x = WrapMonad (return x)
  functions <*> arguments = functions >>= \f -> fmap f arguments

instance Monad m => Monad (WrappedMonad m) where
  WrapMonad action >>= next = WrapMonad (action >>= \x -> unwrapMonad (next x))
