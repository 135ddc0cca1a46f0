module MirrorTrees where

data Tree = Nil | Node Tree Char Tree deriving (Eq, Show)

fromHeap :: String -> Tree
fromHeap s = go 0
  where
    go i
      | i >= length s || s !! i == '.' = Nil
      | otherwise = Node (go (2 * i + 1)) (s !! i) (go (2 * i + 2))

reflects :: Tree -> Tree -> Bool
reflects Nil Nil = True
reflects (Node a x b) (Node c y d) = x == y && reflects a d && reflects b d
reflects _ _ = False

symmetric :: Tree -> Bool
symmetric Nil = True
symmetric (Node l _ r) = reflects l r

subtrees :: Tree -> [Tree]
subtrees Nil = []
subtrees t@(Node l _ r) = t : subtrees l ++ subtrees r

symmetricParts :: String -> Int
symmetricParts = length . filter symmetric . subtrees . fromHeap
