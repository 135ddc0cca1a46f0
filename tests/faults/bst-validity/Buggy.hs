module BstValidity where

data Tree = Tip | Bin Tree Int Tree

leaf :: Int -> Tree
leaf x = Bin Tip x Tip

values :: Tree -> [Int]
values Tip = []
values (Bin l x r) = values l ++ [x] ++ values r

ordered :: Tree -> Bool
ordered Tip = True
ordered (Bin l x r) =
  all (< x) (values l)
    && all (> x) (values r)
    && ordered l

member :: Int -> Tree -> Bool
member _ Tip = False
member y (Bin l x r)
  | y < x = member y l
  | y > x = member y r
  | otherwise = True

safeMember :: Int -> Tree -> Maybe Bool
safeMember y t = if ordered t then Just (member y t) else Nothing
