-- | Functors, folds and monads for programs run without types: lists, 'Maybe', 'Either', pairs and 'IO'.
--
-- 'pure' and 'empty' have no value to look at, so they give 'Just' and 'Nothing', and '>>=' converts what a
-- continuation returns to the monad it started in. Any function counts as an 'IO' action.
module Faultline.Base.Dynamic.Monad (Dynamic1 (..), dynamicAction) where

import Control.Applicative
import Data.Foldable
import Faultline.Base.Alternative
import Faultline.Base.Reflect
import Faultline.Primitive

newtype Dynamic1 f a = Dynamic1 (f a)

-- | The labels of 'Either' and of pairs are only passed on, so their type does not matter.
data Container a = List [a] | Optional (Maybe a) | Choice (Either () a) | Pair ((), a) | Action (IO a)

container :: Dynamic1 f a -> Container a
container x
  | sortOf x == Function = Action (primCoerce x)
  | isList x = List (primCoerce x)
  | builtWith ["Nothing", "Just"] x = Optional (primCoerce x)
  | builtWith ["Left", "Right"] x = Choice (primCoerce x)
  | builtWith ["(,)"] x = Pair (primCoerce x)
  | otherwise = unsuitable "a list, a Maybe, an Either or an IO action" x

wrap :: g a -> Dynamic1 f a
wrap x = primCoerce x

-- | The value in a known monad, given what 'empty' means there.
settle :: Applicative m => m a -> Dynamic1 f a -> m a
settle none x = case container x of
  Optional value -> maybe none pure value
  _ -> primCoerce x

-- | What to run for a value that should be an action, such as @main@.
dynamicAction :: Dynamic1 f a -> IO a
dynamicAction = settle empty

instance Functor (Dynamic1 f) where
  fmap f x = case container x of
    List list -> wrap (fmap f list)
    Optional value -> wrap (fmap f value)
    Choice choice -> wrap (fmap f choice)
    Pair pair -> wrap (fmap f pair)
    Action action -> wrap (fmap f action)

instance Applicative (Dynamic1 f) where
  pure x = wrap (Just x)
  functions <*> arguments = functions >>= \f -> fmap f arguments
  first *> second = first >>= const second

instance Monad (Dynamic1 f) where
  x >>= next = case container x of
    List list -> wrap (list >>= settle [] . next)
    Optional value -> maybe empty next value
    Choice choice -> wrap (choice >>= settle (needsTypes "empty") . next)
    Pair _ -> needsTypes ">>="
    Action action -> wrap (action >>= dynamicAction . next)

instance MonadFail (Dynamic1 f) where
  fail _ = empty

instance Alternative (Dynamic1 f) where
  empty = wrap Nothing
  first <|> second = case container first of
    List list -> wrap (list <|> settle [] second)
    Optional value -> maybe second pure value
    Action action -> wrap (action <|> dynamicAction second)
    _ -> unsuitable "a list, a Maybe or an IO action" first

instance MonadPlus (Dynamic1 f)

instance Foldable (Dynamic1 f) where
  toList x = case container x of
    List list -> list
    Optional value -> toList value
    Choice choice -> toList choice
    Pair pair -> toList pair
    Action _ -> unsuitable "a list" x
  foldr step end = foldr step end . toList
  foldl step start = foldl step start . toList
  foldl' step start = foldl' step start . toList
  foldr1 step = foldr1 step . toList
  foldl1 step = foldl1 step . toList
  length = length . toList
  maximum = maximum . toList
  minimum = minimum . toList

instance Traversable (Dynamic1 f) where
  traverse action x = case container x of
    List list -> wrap <$> traverse action list
    Optional value -> wrap <$> traverse action value
    Choice choice -> wrap <$> traverse action choice
    Pair pair -> wrap <$> traverse action pair
    Action _ -> unsuitable "a list" x
