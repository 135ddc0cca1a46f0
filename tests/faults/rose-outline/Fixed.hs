module Outline where

data Rose a = Rose a [Rose a] deriving (Eq, Show)

instance Functor Rose where
  fmap f (Rose x kids) = Rose (f x) (map (fmap f) kids)

instance Foldable Rose where
  foldMap f (Rose x kids) = f x <> foldMap (foldMap f) kids

label :: Rose a -> a
label (Rose x _) = x

prune :: (a -> Bool) -> Rose a -> Rose a
prune keep (Rose x kids) = Rose x . map (prune keep) . filter (keep . label) $ kids

draw :: Rose String -> [String]
draw (Rose x kids) = x : map ('-' :) (concatMap draw kids)

published :: Rose String -> [String]
published = draw . prune ((/= "_") . take 1)
