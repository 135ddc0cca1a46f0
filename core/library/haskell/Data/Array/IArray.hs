-- | One interface to boxed and unboxed immutable arrays.
module Data.Array.IArray (IArray, Array, module Data.Ix, module Data.Array.IArray) where

import Data.Array (Array)
import qualified Data.Array as Boxed
import Data.Ix
import Faultline.Array.Boxed (fromAssociations, fromElements)
import Faultline.Array.Classes

infixl 9 !, //

array :: (IArray a e, Ix i) => (i, i) -> [(i, e)] -> a i e
array limits associations = fromBoxed (\blank -> fromAssociations blank limits associations)

listArray :: (IArray a e, Ix i) => (i, i) -> [e] -> a i e
listArray limits elements = fromBoxed (\blank -> fromElements blank limits elements)

accumArray :: (IArray a e, Ix i) => (e -> b -> e) -> e -> (i, i) -> [(i, b)] -> a i e
accumArray f start limits associations = fromBoxed (\_ -> Boxed.accumArray f start limits associations)

(!) :: (IArray a e, Ix i) => a i e -> i -> e
a ! i = toBoxed a Boxed.! i

bounds :: (IArray a e, Ix i) => a i e -> (i, i)
bounds = Boxed.bounds . toBoxed

indices :: (IArray a e, Ix i) => a i e -> [i]
indices = Boxed.indices . toBoxed

elems :: (IArray a e, Ix i) => a i e -> [e]
elems = Boxed.elems . toBoxed

assocs :: (IArray a e, Ix i) => a i e -> [(i, e)]
assocs = Boxed.assocs . toBoxed

(//) :: (IArray a e, Ix i) => a i e -> [(i, e)] -> a i e
a // associations = fromBoxed (\_ -> toBoxed a Boxed.// associations)

accum :: (IArray a e, Ix i) => (e -> b -> e) -> a i e -> [(i, b)] -> a i e
accum f a associations = fromBoxed (\_ -> Boxed.accum f (toBoxed a) associations)

amap :: (IArray a b, IArray a e, Ix i) => (b -> e) -> a i b -> a i e
amap f a = fromBoxed (\_ -> fmap f (toBoxed a))

ixmap :: (IArray a e, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> a i e
ixmap limits f a = fromBoxed (\_ -> Boxed.ixmap limits f (toBoxed a))
