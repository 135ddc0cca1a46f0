module Braun where

data Braun a = Nil | Node a (Braun a) (Braun a) deriving (Eq, Show)

alternate :: [a] -> [a]
alternate (x : _ : rest) = x : alternate rest
alternate short = short

build :: [a] -> Braun a
build [] = Nil
build (v : vs) = Node v (build (alternate vs)) (build (alternate (drop 1 vs)))

elements :: Braun a -> [a]
elements Nil = []
elements (Node v odds evens) = v : weave (elements odds) (elements evens)
  where
    weave [] qs = qs
    weave (p : ps) qs = p : weave qs ps

cons :: a -> Braun a -> Braun a
cons v tree = build (v : elements tree)

size :: Braun a -> Int
size = length . elements

at :: Braun a -> Int -> Maybe a
at tree index = lookup index (zip [0 ..] (elements tree))

pick :: [Int] -> [a] -> Maybe [a]
pick [] _ = Just []
pick (k : ks) values = (:) <$> at (build values) k <*> pick ks values
