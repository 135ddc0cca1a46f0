-- | Immutable arrays with lazy elements.
module Data.Array (Array, module Data.Ix, module Data.Array) where

import Control.Monad.ST
import qualified Data.Foldable as Foldable
import Data.Ix
import Faultline.Array.Boxed
import Faultline.Array.Slots
import Faultline.Base.Deep

infixl 9 !, //

instance (Ix i, Eq e) => Eq (Array i e) where
  a == b = if null a then null b else bounds a == bounds b && elems a == elems b

instance (Ix i, Ord e) => Ord (Array i e) where
  compare a b = compare (assocs a) (assocs b)

instance (Ix i, Show i, Show e) => Show (Array i e) where
  showsPrec precedence a =
    showParen (precedence > 9) $ showString "array " . showsPrec 11 (bounds a) . showChar ' ' . showsPrec 11 (assocs a)

instance (Ix i, Read i, Read e) => Read (Array i e) where
  readsPrec precedence = readParen (precedence > 10) $ \text ->
    [ (array limits associations, rest)
    | ("array", afterName) <- lex text
    , (limits, afterLimits) <- readsPrec 11 afterName
    , (associations, rest) <- readsPrec 11 afterLimits
    ]

instance Functor (Array i) where
  fmap f a = refill a (map f (elems a))

instance Foldable.Foldable (Array i) where
  foldr f z a = foldr f z (elems a)
  toList = elems
  length (Array _ _ slots) = slotCount slots
  null a = length a == 0

instance Ix i => Traversable (Array i) where
  traverse f a = refill a <$> traverse f (elems a)

instance (NFData i, NFData e) => NFData (Array i e) where
  rnf a = rnf (fst (bounds a)) `seq` rnf (snd (bounds a)) `seq` Foldable.foldl' (const rnf) () a

array :: Ix i => (i, i) -> [(i, e)] -> Array i e
array = fromAssociations undefinedElement

listArray :: Ix i => (i, i) -> [e] -> Array i e
listArray = fromElements undefinedElement

accumArray :: Ix i => (e -> a -> e) -> e -> (i, i) -> [(i, a)] -> Array i e
accumArray f start (low, high) associations = runST $ do
  slots <- allocate (low, high) start
  accumulate f low high slots associations

(!) :: Ix i => Array i e -> i -> e
Array low high slots ! i = indexSlots slots (offset low high slots i)

bounds :: Array i e -> (i, i)
bounds (Array low high _) = (low, high)

indices :: Ix i => Array i e -> [i]
indices = range . bounds

elems :: Array i e -> [e]
elems (Array _ _ slots) = from 0
  where
    from !position = if position < slotCount slots then indexSlots slots position : from (position + 1) else []

assocs :: Ix i => Array i e -> [(i, e)]
assocs a = zip (indices a) (elems a)

(//) :: Ix i => Array i e -> [(i, e)] -> Array i e
Array low high old // associations = runST $ do
  slots <- cloneSlots old 0 (slotCount old)
  overwrite low high slots associations

accum :: Ix i => (e -> a -> e) -> Array i e -> [(i, a)] -> Array i e
accum f (Array low high old) associations = runST $ do
  slots <- cloneSlots old 0 (slotCount old)
  accumulate f low high slots associations

ixmap :: (Ix i, Ix j) => (i, i) -> (i -> j) -> Array j e -> Array i e
ixmap limits f a = listArray limits [a ! f i | i <- range limits]
