-- | Equality, order and showing for type constructors, given those of their elements.
module Data.Functor.Classes
  (Eq1 (..), Ord1 (..), Show1 (..), eq1, compare1, showsPrec1, showsUnaryWith, showsBinaryWith) where

import Data.Foldable (toList)
import Data.Functor.Identity
import Data.List.NonEmpty (NonEmpty (..))
import Faultline.Base.Show

class Eq1 f where
  liftEq :: (a -> b -> Bool) -> f a -> f b -> Bool

class Eq1 f => Ord1 f where
  liftCompare :: (a -> b -> Ordering) -> f a -> f b -> Ordering

class Show1 f where
  liftShowsPrec :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> Int -> f a -> ShowS
  liftShowList :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> [f a] -> ShowS
  liftShowList one several = showListWith (liftShowsPrec one several 0)

eq1 :: (Eq1 f, Eq a) => f a -> f a -> Bool
eq1 = liftEq (==)

compare1 :: (Ord1 f, Ord a) => f a -> f a -> Ordering
compare1 = liftCompare compare

showsPrec1 :: (Show1 f, Show a) => Int -> f a -> ShowS
showsPrec1 = liftShowsPrec showsPrec showList

showsUnaryWith :: (Int -> a -> ShowS) -> String -> Int -> a -> ShowS
showsUnaryWith field name precedence x = derivedShowPrefix name [(`field` x)] precedence

showsBinaryWith :: (Int -> a -> ShowS) -> (Int -> b -> ShowS) -> String -> Int -> a -> b -> ShowS
showsBinaryWith first second name precedence x y = derivedShowPrefix name [(`first` x), (`second` y)] precedence

instance Eq1 [] where
  liftEq same (x : xs) (y : ys) = same x y && liftEq same xs ys
  liftEq _ xs ys = null xs && null ys

instance Ord1 [] where
  liftCompare order (x : xs) (y : ys) = order x y <> liftCompare order xs ys
  liftCompare _ xs ys = compare (null ys) (null xs)

instance Show1 [] where
  liftShowsPrec _ several _ = several

instance Eq1 Maybe where
  liftEq same x y = liftEq same (toList x) (toList y)

instance Ord1 Maybe where
  liftCompare order x y = liftCompare order (toList x) (toList y)

instance Show1 Maybe where
  liftShowsPrec one _ precedence = maybe (showString "Nothing") (showsUnaryWith one "Just" precedence)

instance Eq1 NonEmpty where
  liftEq same x y = liftEq same (toList x) (toList y)

instance Ord1 NonEmpty where
  liftCompare order x y = liftCompare order (toList x) (toList y)

instance Show1 NonEmpty where
  liftShowsPrec one several precedence (x :| rest) = derivedShowInfix 5 ":|" (`one` x) (const (several rest)) precedence

instance Eq1 Identity where
  liftEq same (Identity x) (Identity y) = same x y

instance Ord1 Identity where
  liftCompare order (Identity x) (Identity y) = order x y

instance Show1 Identity where
  liftShowsPrec one _ precedence (Identity x) = showsUnaryWith one "Identity" precedence x

instance Eq e => Eq1 (Either e) where
  liftEq same (Right x) (Right y) = same x y
  liftEq _ x y = (() <$ x) == (() <$ y)

instance Ord e => Ord1 (Either e) where
  liftCompare order (Right x) (Right y) = order x y
  liftCompare _ x y = compare (() <$ x) (() <$ y)

instance Show e => Show1 (Either e) where
  liftShowsPrec one _ precedence =
    either (showsUnaryWith showsPrec "Left" precedence) (showsUnaryWith one "Right" precedence)

instance Eq w => Eq1 ((,) w) where
  liftEq same (v, x) (w, y) = v == w && same x y

instance Ord w => Ord1 ((,) w) where
  liftCompare order (v, x) (w, y) = compare v w <> order x y

instance Show w => Show1 ((,) w) where
  liftShowsPrec one _ _ (label, x) = showTuple [shows label, one 0 x]
