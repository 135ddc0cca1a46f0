-- | Combinators on functions.
module Data.Function (id, const, (.), flip, ($), (&), on, fix, applyWhen) where

infixl 0 `on`
infixl 1 &

(&) :: a -> (a -> b) -> b
x & f = f x

on :: (b -> b -> c) -> (a -> b) -> a -> a -> c
on combine key x y = combine (key x) (key y)

fix :: (a -> a) -> a
fix f = let result = f result in result

applyWhen :: Bool -> (a -> a) -> a -> a
applyWhen condition f x = if condition then f x else x
