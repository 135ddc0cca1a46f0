{-# LANGUAGE NoImplicitPrelude #-}

-- | Equality and order.
--
-- Invariant: every comparison of primitive values evaluates its left operand first.
module Faultline.Base.Compare where

import Faultline.Base.Core
import Faultline.Primitive

infix 4 ==, /=, <, <=, >, >=

class Eq a where
  (==), (/=) :: a -> a -> Bool
  x == y = not (x /= y)
  x /= y = not (x == y)
  {-# MINIMAL (==) | (/=) #-}

class Eq a => Ord a where
  compare :: a -> a -> Ordering
  (<), (<=), (>), (>=) :: a -> a -> Bool
  max, min :: a -> a -> a
  compare x y = if x == y then EQ else if x <= y then LT else GT
  x < y = case compare x y of LT -> True; _ -> False
  x <= y = case compare x y of GT -> False; _ -> True
  x > y = case compare x y of GT -> True; _ -> False
  x >= y = case compare x y of LT -> False; _ -> True
  max x y = if x <= y then y else x
  min x y = if x <= y then x else y
  {-# MINIMAL compare | (<=) #-}

instance Eq Int where
  x == y = primIntEqual x y
  x /= y = not (primIntEqual x y)

instance Ord Int where
  compare x y = primIntCompare x y
  x < y = primIntLess x y
  x <= y = primIntLessOrEqual x y
  x > y = not (primIntLessOrEqual x y)
  x >= y = not (primIntLess x y)
  max x y = if primIntLessOrEqual x y then y else x
  min x y = if primIntLessOrEqual x y then x else y

instance Eq Integer where
  x == y = primIntegerEqual x y
  x /= y = not (primIntegerEqual x y)

instance Ord Integer where
  compare x y = primIntegerCompare x y
  x < y = primIntegerLess x y
  x <= y = primIntegerLessOrEqual x y
  x > y = not (primIntegerLessOrEqual x y)
  x >= y = not (primIntegerLess x y)
  max x y = if primIntegerLessOrEqual x y then y else x
  min x y = if primIntegerLessOrEqual x y then x else y

instance Eq Char where
  x == y = primCharEqual x y
  x /= y = not (primCharEqual x y)

instance Ord Char where
  compare x y = primIntCompare (primCharToInt x) (primCharToInt y)
  x < y = primCharLess x y
  x <= y = primCharLessOrEqual x y
  x > y = not (primCharLessOrEqual x y)
  x >= y = not (primCharLess x y)

instance Eq Double where
  x == y = primDoubleEqual x y
  x /= y = not (primDoubleEqual x y)

-- Every test of a NaN is false, so no operator here is the negation of another.
instance Ord Double where
  compare x y = if primDoubleLess x y then LT else if primDoubleEqual x y then EQ else GT
  x < y = primDoubleLess x y
  x <= y = primDoubleLessOrEqual x y
  x > y = primSeq x (primDoubleLess y x)
  x >= y = primSeq x (primDoubleLessOrEqual y x)
  max x y = if primDoubleLessOrEqual x y then y else x
  min x y = if primDoubleLessOrEqual x y then x else y

instance Eq Float where
  x == y = primFloatToDouble x == primFloatToDouble y

instance Ord Float where
  compare x y = compare (primFloatToDouble x) (primFloatToDouble y)
  x < y = primFloatToDouble x < primFloatToDouble y
  x <= y = primFloatToDouble x <= primFloatToDouble y
  x > y = primFloatToDouble x > primFloatToDouble y
  x >= y = primFloatToDouble x >= primFloatToDouble y

instance Eq a => Eq [a] where
  (==) = equal
    where
      equal [] [] = True
      equal (x : left) (y : right) = x == y && equal left right
      equal _ _ = False

instance Ord a => Ord [a] where
  compare = order
    where
      order [] [] = EQ
      order [] _ = LT
      order _ [] = GT
      order (x : left) (y : right) = case compare x y of
        EQ -> order left right
        decided -> decided

deriving instance Eq Bool
deriving instance Eq Ordering
deriving instance Eq ArithException
deriving instance Eq a => Eq (Maybe a)
deriving instance (Eq a, Eq b) => Eq (Either a b)
deriving instance Eq ()
deriving instance (Eq a, Eq b) => Eq (a, b)
deriving instance (Eq a, Eq b, Eq c) => Eq (a, b, c)
deriving instance (Eq a, Eq b, Eq c, Eq d) => Eq (a, b, c, d)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e) => Eq (a, b, c, d, e)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f) => Eq (a, b, c, d, e, f)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g) => Eq (a, b, c, d, e, f, g)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h)
  => Eq (a, b, c, d, e, f, g, h)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i)
  => Eq (a, b, c, d, e, f, g, h, i)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i, Eq j)
  => Eq (a, b, c, d, e, f, g, h, i, j)

deriving instance Ord Bool
deriving instance Ord Ordering
deriving instance Ord ArithException
deriving instance Ord a => Ord (Maybe a)
deriving instance (Ord a, Ord b) => Ord (Either a b)
deriving instance Ord ()
deriving instance (Ord a, Ord b) => Ord (a, b)
deriving instance (Ord a, Ord b, Ord c) => Ord (a, b, c)
deriving instance (Ord a, Ord b, Ord c, Ord d) => Ord (a, b, c, d)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e) => Ord (a, b, c, d, e)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f) => Ord (a, b, c, d, e, f)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g) => Ord (a, b, c, d, e, f, g)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h)
  => Ord (a, b, c, d, e, f, g, h)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i)
  => Ord (a, b, c, d, e, f, g, h, i)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i, Ord j)
  => Ord (a, b, c, d, e, f, g, h, i, j)
