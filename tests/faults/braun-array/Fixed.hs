module Braun where

data Braun a = Nil | Node a (Braun a) (Braun a) deriving (Eq, Show)

cons :: a -> Braun a -> Braun a
cons x Nil = Node x Nil Nil
cons x (Node y l r) = Node x (cons y r) l

build :: [a] -> Braun a
build = foldr cons Nil

size :: Braun a -> Int
size Nil = 0
size (Node _ l r) = 1 + size l + size r

at :: Braun a -> Int -> Maybe a
at Nil _ = Nothing
at (Node x l r) i
  | i == 0 = Just x
  | odd i = at l (i `div` 2)
  | otherwise = at r (i `div` 2 - 1)

pick :: [Int] -> [a] -> Maybe [a]
pick is xs = mapM (at (build xs)) is
