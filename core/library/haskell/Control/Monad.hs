-- | Monads.
module Control.Monad
  ( Functor (..), Monad (..), MonadFail (..), MonadPlus (..)
  , mapM, mapM_, forM, forM_, sequence, sequence_, (=<<), (>=>), (<=<), forever, void
  , join, msum, mfilter, filterM, mapAndUnzipM, zipWithM, zipWithM_, foldM, foldM_, replicateM, replicateM_
  , guard, when, unless, liftM, liftM2, liftM3, liftM4, liftM5, ap, (<$!>), (<$>)
  ) where

import Data.Foldable
import Data.Functor
import Data.Traversable
import Faultline.Base.Alternative
import Faultline.Base.Monad (liftA2)

infixr 1 >=>, <=<
infixl 4 <$!>

(>=>) :: Monad m => (a -> m b) -> (b -> m c) -> a -> m c
(first >=> second) x = first x >>= second

(<=<) :: Monad m => (b -> m c) -> (a -> m b) -> a -> m c
second <=< first = first >=> second

(<$!>) :: Monad m => (a -> b) -> m a -> m b
f <$!> action = action >>= \x -> return $! f x

join :: Monad m => m (m a) -> m a
join nested = nested >>= id

-- * Conditions

guard :: Alternative f => Bool -> f ()
guard condition = if condition then pure () else empty

when, unless :: Applicative f => Bool -> f () -> f ()
when condition action = if condition then action else pure ()
unless condition action = if condition then pure () else action

mfilter :: MonadPlus m => (a -> Bool) -> m a -> m a
mfilter keep action = action >>= \x -> if keep x then return x else mzero

-- * Repetition

forever :: Applicative f => f a -> f b
forever action = let loop = action *> loop in loop

replicateM :: Applicative f => Int -> f a -> f [a]
replicateM count action = go count
  where
    go left = if left <= 0 then pure [] else liftA2 (:) action (go (left - 1))

replicateM_ :: Applicative f => Int -> f a -> f ()
replicateM_ count action = go count
  where
    go left = if left <= 0 then pure () else action *> go (left - 1)

filterM :: Applicative f => (a -> f Bool) -> [a] -> f [a]
filterM test = foldr (\x later -> liftA2 (\keep kept -> if keep then x : kept else kept) (test x) later) (pure [])

mapAndUnzipM :: Applicative f => (a -> f (b, c)) -> [a] -> f ([b], [c])
mapAndUnzipM action list = fmap unzip (traverse action list)

zipWithM :: Applicative f => (a -> b -> f c) -> [a] -> [b] -> f [c]
zipWithM action xs ys = sequenceA (zipWith action xs ys)

zipWithM_ :: Applicative f => (a -> b -> f c) -> [a] -> [b] -> f ()
zipWithM_ action xs ys = sequenceA_ (zipWith action xs ys)

foldM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldM step start items = foldlM step start items

foldM_ :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m ()
foldM_ step start items = foldlM step start items >> return ()

-- * Lifting, by '>>=' alone, so that an instance can define 'fmap' and '<*>' with these

ap :: Monad m => m (a -> b) -> m a -> m b
ap functions arguments = liftM2 id functions arguments

liftM :: Monad m => (a -> r) -> m a -> m r
liftM f action = action >>= \x -> return (f x)

liftM2 :: Monad m => (a -> b -> r) -> m a -> m b -> m r
liftM2 f a b = a >>= \x -> liftM (f x) b

liftM3 :: Monad m => (a -> b -> c -> r) -> m a -> m b -> m c -> m r
liftM3 f a b c = a >>= \x -> liftM2 (f x) b c

liftM4 :: Monad m => (a -> b -> c -> d -> r) -> m a -> m b -> m c -> m d -> m r
liftM4 f a b c d = a >>= \x -> liftM3 (f x) b c d

liftM5 :: Monad m => (a -> b -> c -> d -> e -> r) -> m a -> m b -> m c -> m d -> m e -> m r
liftM5 f a b c d e = a >>= \x -> liftM4 (f x) b c d e
