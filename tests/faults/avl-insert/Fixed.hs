module AvlInsert where

data Tree = Leaf | Node Tree Int Tree deriving (Eq, Show)

height :: Tree -> Int
height Leaf = 0
height (Node l _ r) = 1 + max (height l) (height r)

skew :: Tree -> Int
skew Leaf = 0
skew (Node l _ r) = height l - height r

rotateRight :: Tree -> Tree
rotateRight (Node (Node a x b) y c) = Node a x (Node b y c)
rotateRight t = t

rotateLeft :: Tree -> Tree
rotateLeft (Node a x (Node b y c)) = Node (Node a x b) y c
rotateLeft t = t

rebalance :: Tree -> Tree
rebalance Leaf = Leaf
rebalance t@(Node l v r)
  | skew t > 1 && skew l < 0 = rotateRight (Node (rotateLeft l) v r)
  | skew t > 1 = rotateRight t
  | skew t < -1 && skew r > 0 = rotateLeft (Node l v (rotateRight r))
  | skew t < -1 = rotateLeft t
  | otherwise = t

insert :: Tree -> Int -> Tree
insert Leaf x = Node Leaf x Leaf
insert t@(Node l v r) x
  | x < v = rebalance (Node (insert l x) v r)
  | x > v = rebalance (Node l v (insert r x))
  | otherwise = t

fromList :: [Int] -> Tree
fromList = foldl insert Leaf
