{-# LANGUAGE NoImplicitPrelude #-}

-- | Functors, applicative functors and monads.
module Faultline.Base.Monad where

import Faultline.Base.Core
import Faultline.Base.List
import Faultline.Base.Monoid

infixl 4 <$>, <$, <*>, *>, <*
infixl 1 >>=, >>
infixr 1 =<<

class Functor f where
  fmap :: (a -> b) -> f a -> f b
  (<$) :: a -> f b -> f a
  x <$ structure = fmap (const x) structure

class Functor f => Applicative f where
  pure :: a -> f a
  (<*>) :: f (a -> b) -> f a -> f b
  liftA2 :: (a -> b -> c) -> f a -> f b -> f c
  (*>) :: f a -> f b -> f b
  (<*) :: f a -> f b -> f a
  functions <*> arguments = liftA2 id functions arguments
  liftA2 f first second = fmap f first <*> second
  first *> second = (id <$ first) <*> second
  first <* second = liftA2 const first second
  {-# MINIMAL pure, ((<*>) | liftA2) #-}

class Applicative m => Monad m where
  (>>=) :: m a -> (a -> m b) -> m b
  (>>) :: m a -> m b -> m b
  return :: a -> m a
  first >> second = first >>= \_ -> second
  return = pure

class Monad m => MonadFail m where
  fail :: String -> m a

(<$>) :: Functor f => (a -> b) -> f a -> f b
f <$> structure = fmap f structure

(=<<) :: Monad m => (a -> m b) -> m a -> m b
next =<< action = action >>= next

instance Functor [] where
  fmap = map

instance Applicative [] where
  pure x = [x]
  liftA2 f xs ys = listConcatMap (\x -> map (f x) ys) xs
  xs *> ys = listConcatMap (const ys) xs

instance Monad [] where
  xs >>= next = listConcatMap next xs
  (>>) = (*>)

instance MonadFail [] where
  fail _ = []

instance Functor Maybe where
  fmap _ Nothing = Nothing
  fmap f (Just x) = Just (f x)

instance Applicative Maybe where
  pure = Just
  Nothing <*> _ = Nothing
  Just f <*> argument = fmap f argument
  liftA2 f (Just x) (Just y) = Just (f x y)
  liftA2 _ _ _ = Nothing
  Nothing *> _ = Nothing
  Just _ *> second = second

instance Monad Maybe where
  Nothing >>= _ = Nothing
  Just x >>= next = next x
  (>>) = (*>)

instance MonadFail Maybe where
  fail _ = Nothing

instance Functor (Either e) where
  fmap _ (Left problem) = Left problem
  fmap f (Right x) = Right (f x)

instance Applicative (Either e) where
  pure = Right
  Left problem <*> _ = Left problem
  Right f <*> argument = fmap f argument

instance Monad (Either e) where
  Left problem >>= _ = Left problem
  Right x >>= next = next x

instance Functor ((->) r) where
  fmap = (.)

instance Applicative ((->) r) where
  pure = const
  f <*> g = \shared -> f shared (g shared)

instance Monad ((->) r) where
  f >>= next = \shared -> next (f shared) shared

instance Functor ((,) w) where
  fmap f (label, x) = (label, f x)

instance Monoid w => Applicative ((,) w) where
  pure x = (mempty, x)
  (earlier, f) <*> (later, x) = (earlier <> later, f x)

instance Monoid w => Monad ((,) w) where
  (earlier, x) >>= next = case next x of (later, y) -> (earlier <> later, y)

instance Functor ((,,) a b) where
  fmap f (a, b, x) = (a, b, f x)

instance (Monoid a, Monoid b) => Applicative ((,,) a b) where
  pure x = (mempty, mempty, x)
  (a, b, f) <*> (laterA, laterB, x) = (a <> laterA, b <> laterB, f x)
