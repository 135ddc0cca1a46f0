-- | Values of one type or another.
module Data.Either (Either (..), either, lefts, rights, partitionEithers, isLeft, isRight, fromLeft, fromRight) where

lefts :: [Either a b] -> [a]
lefts choices = [x | Left x <- choices]

rights :: [Either a b] -> [b]
rights choices = [y | Right y <- choices]

partitionEithers :: [Either a b] -> ([a], [b])
partitionEithers [] = ([], [])
partitionEithers (choice : rest) = case choice of
  Left x -> (x : fst later, snd later)
  Right y -> (fst later, y : snd later)
  where
    later = partitionEithers rest

isLeft, isRight :: Either a b -> Bool
isLeft = either (const True) (const False)
isRight = either (const False) (const True)

fromLeft :: a -> Either a b -> a
fromLeft fallback = either id (const fallback)

fromRight :: b -> Either a b -> b
fromRight fallback = either (const fallback) id
