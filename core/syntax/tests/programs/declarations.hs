module Main (main, T (..), U (A, f), (<+>), type (+), module M,) where

import qualified Data.Map as M hiding (map, (!))
import Data.List qualified ()

infixr 5 <+>, `plus`
infix `at`
f, (<+>) :: forall a m. (Eq a, Monad m) => (a -> b) -> [a] -> m ((), M.Map a [b], (->) a, a :+: b)
f 0 (-1) (-2.5) 'c' = 1
f all@(x : _) ~(a, b) !n [T {a = 1, b}] | Just y <- x, let z = y, z = 2
x : xs <+> ys = 1
(<+>) a b = 2
a `plus` -1 = 3
(f . g) x = 4
m ! k = 5
x = 1
x = 2
(a, b) = p
Just c `Pair` d = p
!strict = 1
whole@(Just _) = p
typed :: Int = 1
type Pair a = (a, a)
type T :: * -> *
data Empty
data T (f :: * -> *) = A !Int [a] | Maybe a :+ !b | Int `B` Int | (:-) a | R {x, y :: Int, z :: !(f a)} deriving (Eq, M.Ord)
data Some = forall a. Show a => Some a
newtype N = N {run :: forall a. a -> a} deriving Show
data G a where
  I, J :: Int -> !Bool -> G Int
  P :: forall a. (Eq a, Ord a) => {left :: a} -> G a
  deriving ()
class (Eq a) => C a b where
  infixl 3 %
  (%) :: a -> b
  {-# MINIMAL (%) #-}
  a % b = a
instance {-# OVERLAPPING #-} Show a => C [a] Int
deriving instance Eq a => Eq (G a)
default (Int, Double)
foreign import prim "seq" primSeq :: a -> b -> b
