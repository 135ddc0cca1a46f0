-- | Traversing any structure with an effect.
module Data.Traversable (Traversable (..), for, forM, mapAccumL, mapAccumR, fmapDefault, foldMapDefault) where

import Faultline.Base.Monad (liftA2)

for :: (Traversable t, Applicative f) => t a -> (a -> f b) -> f (t b)
for items action = traverse action items

forM :: (Traversable t, Monad m) => t a -> (a -> m b) -> m (t b)
forM items action = mapM action items

mapAccumL, mapAccumR :: Traversable t => (s -> a -> (s, b)) -> s -> t a -> (s, t b)
mapAccumL step start items = fromLeft (traverse (\x -> FromLeft (`step` x)) items) start
mapAccumR step start items = fromRight (traverse (\x -> FromRight (`step` x)) items) start

fmapDefault :: Traversable t => (a -> b) -> t a -> t b
fmapDefault f items = snd (mapAccumL (\state x -> (state, f x)) () items)

foldMapDefault :: (Traversable t, Monoid m) => (a -> m) -> t a -> m
foldMapDefault f items = fst (traverse (\x -> (f x, ())) items)

-- | Lazy state, passed from left to right.
newtype FromLeft s a = FromLeft {fromLeft :: s -> (s, a)}

instance Functor (FromLeft s) where
  fmap f action = FromLeft (\state -> let (final, x) = fromLeft action state in (final, f x))

instance Applicative (FromLeft s) where
  pure x = FromLeft (\state -> (state, x))
  liftA2 f first second = FromLeft (inTurn f (fromLeft first) (fromLeft second))

-- | Lazy state, passed from right to left.
newtype FromRight s a = FromRight {fromRight :: s -> (s, a)}

instance Functor (FromRight s) where
  fmap f action = FromRight (fromLeft (fmap f (FromLeft (fromRight action))))

instance Applicative (FromRight s) where
  pure x = FromRight (\state -> (state, x))
  liftA2 f first second = FromRight (inTurn (flip f) (fromRight second) (fromRight first))

inTurn :: (a -> b -> c) -> (s -> (s, a)) -> (s -> (s, b)) -> s -> (s, c)
inTurn f first second state = (final, f x y)
  where
    (middle, x) = first state
    (final, y) = second middle
