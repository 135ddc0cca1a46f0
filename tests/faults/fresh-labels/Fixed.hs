module FreshLabels where

import Control.Monad.State

data Tree a = Nil | Bin (Tree a) a (Tree a)

fresh :: State Int Int
fresh = do
  n <- get
  put (n + 1)
  return n

label :: Tree a -> State Int (Tree (Int, a))
label Nil = return Nil
label (Bin l x r) = do
  l' <- label l
  n <- fresh
  r' <- label r
  return (Bin l' (n, x) r')

build [] = Nil
build (x:xs) = Bin (build (filter (< x) xs)) x (build (filter (> x) xs))

flatten Nil = []
flatten (Bin l x r) = flatten l ++ [x] ++ flatten r

numbered :: String -> [(Int, Char)]
numbered s = flatten (evalState (label (build s)) 0)
