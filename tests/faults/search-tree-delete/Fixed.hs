module SearchTreeDelete where

data Tree = Leaf | Node Tree Int Tree

insert x Leaf = Node Leaf x Leaf
insert x t@(Node l v r)
  | x < v = Node (insert x l) v r
  | x > v = Node l v (insert x r)
  | otherwise = t

toList Leaf = []
toList (Node l v r) = toList l ++ v : toList r

delete :: Int -> Tree -> Tree
delete _ Leaf = Leaf
delete x (Node l v r)
  | x < v = Node (delete x l) v r
  | x > v = Node l v (delete x r)
delete _ (Node Leaf _ r) = r
delete _ (Node l _ Leaf) = l
delete x (Node l _ r) =
  let m = head (toList r)
  in Node l m (delete m r)

without :: Int -> [Int] -> [Int]
without x = toList . delete x . foldl (flip insert) Leaf
