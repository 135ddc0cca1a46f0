module BreadthLevels where

data Tree a = Empty | Fork (Tree a) a (Tree a)

grow :: Ord a => [a] -> Tree a
grow [] = Empty
grow (x : xs) = Fork (grow (filter (< x) xs)) x (grow (filter (> x) xs))

levelOrder :: Tree a -> [a]
levelOrder t = visit [t]
  where
    visit [] = []
    visit (Empty : queue) = visit queue
    visit (Fork l x r : queue) = x : visit (l : r : queue)

depth :: Tree a -> Int
depth Empty = 0
depth (Fork l _ r) = 1 + max (depth l) (depth r)

nearestWhere :: (a -> Bool) -> Tree a -> Maybe a
nearestWhere p t = case filter p (levelOrder t) of
  [] -> Nothing
  x : _ -> Just x

deepest :: Tree a -> Maybe a
deepest Empty = Nothing
deepest t = Just (last (levelOrder t))
