-- | Folding any structure.
module Data.Foldable
  ( Foldable
      ( fold, foldMap, foldMap', foldr, foldr', foldl, foldl', foldr1, foldl1
      , toList, null, length, elem, maximum, minimum, sum, product
      )
  , foldrM, foldlM, traverse_, for_, sequenceA_, asum, mapM_, forM_, sequence_, msum
  , concat, concatMap, and, or, any, all, maximumBy, minimumBy, notElem, find
  ) where

import Faultline.Base.Alternative
import Faultline.Base.Foldable

foldlM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldlM step start items = go start (toList items)
  where
    go total [] = return total
    go total (x : rest) = step total x >>= \next -> go next rest

foldrM :: (Foldable t, Monad m) => (a -> b -> m b) -> b -> t a -> m b
foldrM step end items = foldlM (flip step) end (foldl (flip (:)) [] items)

traverse_ :: (Foldable t, Applicative f) => (a -> f b) -> t a -> f ()
traverse_ action items = foldr (\x later -> action x *> later) (pure ()) items

for_ :: (Foldable t, Applicative f) => t a -> (a -> f b) -> f ()
for_ items action = traverse_ action items

forM_ :: (Foldable t, Monad m) => t a -> (a -> m b) -> m ()
forM_ items action = mapM_ action items

sequenceA_ :: (Foldable t, Applicative f) => t (f a) -> f ()
sequenceA_ actions = traverse_ id actions

asum :: (Foldable t, Alternative f) => t (f a) -> f a
asum choices = foldr (<|>) empty choices

msum :: (Foldable t, MonadPlus m) => t (m a) -> m a
msum choices = asum choices

-- | Of equal elements, 'maximumBy' gives the last and 'minimumBy' the first.
maximumBy, minimumBy :: Foldable t => (a -> a -> Ordering) -> t a -> a
maximumBy order items = reduceStrictly "maximumBy" (\best x -> case order best x of GT -> best; _ -> x) items
minimumBy order items = reduceStrictly "minimumBy" (\best x -> case order best x of GT -> x; _ -> best) items

find :: Foldable t => (a -> Bool) -> t a -> Maybe a
find test items = foldr (\x later -> if test x then Just x else later) Nothing items
