data Tree a = Leaf | Node (Tree a) a (Tree a)

-- plan: an insertion into a search tree
-- about: The new value goes down the side where it belongs, and each node on the way is rebuilt.
-- needs: a tree with smaller values on the left and larger on the right
-- gives: such a tree, with the old values and the new one
grown x Leaf = Node Leaf x Leaf -- the new value does not become a node where the tree ends
grown x (Node left y right)
  | x < y {- the comparison sends values down the wrong side -} = Node (grown x left) y right -- the node is not rebuilt round a left side that has the new value
  | x > y {- the comparison sends values down the wrong side -} = Node left y (grown x right) -- the node is not rebuilt round a right side that has the new value
  | otherwise = Node left y right -- the tree does not stay as it is when the value is there already

grownTwice x Leaf = Node Leaf x Leaf -- the new value does not become a node where the tree ends
grownTwice x (Node left y right)
  | _before x y = Node (grownTwice x left) y right -- the node is not rebuilt round a left side that has the new value
  | otherwise = Node left y (grownTwice x right) -- the node is not rebuilt round a right side that has the new value

-- plan: a search in a search tree
-- about: One comparison at each node says which side could hold the value.
-- needs: a tree with smaller values on the left and larger on the right
-- gives: whether the value is there
member x Leaf = False -- something is found in an empty tree
member x (Node left y right)
  | x < y {- the comparison sends the search down the wrong side -} = member x left -- a smaller value is not sought on the left
  | x > y {- the comparison sends the search down the wrong side -} = member x right -- a larger value is not sought on the right
  | otherwise = True -- the node's own value is not found

-- plan: a traversal of a tree
-- about: The values of both sides are listed, with the node's own before, between or after them.
-- needs: a finite tree
-- gives: every value once
inOrder Leaf = [] -- an empty tree does not give an empty result
inOrder (Node left x right) = inOrder left ++ [x] ++ inOrder right -- the node's value does not stand between those of its left and right sides

preOrder Leaf = [] -- an empty tree does not give an empty result
preOrder (Node left x right) = x : preOrder left ++ preOrder right -- the node's value is not followed by those of its left and right sides

postOrder Leaf = [] -- an empty tree does not give an empty result
postOrder (Node left x right) = postOrder left ++ postOrder right ++ [x] -- the node's value does not follow those of its left and right sides

-- plan: the height of a tree
-- about: A node is one higher than the higher of its sides.
-- needs: a finite tree
-- gives: the number of nodes on the longest way down
height Leaf = 0 -- an empty tree has some height
height (Node left x right) = 1 + max (height left) (height right) -- a node is not one higher than the higher of its sides

-- plan: a total over a tree
-- about: A node's own share is added to the totals of both sides.
-- needs: a finite tree
-- gives: a total in which every node counts once
nodes Leaf = 0 -- an empty tree does not count as nothing
nodes (Node left x right) = nodes left + nodes right + 1 -- the node and its two sides are not each counted once

values Leaf = 0 -- an empty tree does not count as nothing
values (Node left x right) = values left + values right + x -- the node and its two sides are not each counted once

-- plan: a map over a tree
-- about: Each node is rebuilt from its changed value and its changed sides.
-- needs: nothing of its tree
-- gives: a tree of the same shape
changed Leaf = Leaf -- an empty tree does not stay empty
changed (Node left x right) = Node (changed left) (_f x) (changed right) -- the two sides are not both changed and kept in their places

-- plan: mirroring a tree
-- about: Each node is rebuilt with its mirrored sides exchanged.
-- needs: nothing of its tree
-- gives: the same values in the opposite order
mirrored Leaf = Leaf -- an empty tree does not stay empty
mirrored (Node left x right) = Node (mirrored right) x (mirrored left) -- the two sides are not both mirrored and exchanged

-- plan: a fold over a tree
-- about: A node's value is combined with the results for both sides.
-- needs: a value for the empty tree
-- gives: one value that every node has gone into
collapsed Leaf = _start -- an empty tree has no result
collapsed (Node left x right) = _f (collapsed left) x (collapsed right) -- the recursion does not visit each side once

