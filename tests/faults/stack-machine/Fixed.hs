module StackMachine where

import Control.Monad.State

data Instr = Push Int | Add | Sub | Mul | Dup | Swap

pop :: StateT [Int] Maybe Int
pop = do
  st <- get
  case st of
    [] -> lift Nothing
    (x:xs) -> put xs >> return x

push x = modify (x :) :: StateT [Int] Maybe ()

binary f = do
  a <- pop
  b <- pop
  push (f b a)

step (Push n) = push n
step Add = binary (+)
step Sub = binary (-)
step Mul = binary (*)
step Dup = do { a <- pop; push a; push a }
step Swap = do { a <- pop; b <- pop; push a; push b }

run :: [Instr] -> Maybe [Int]
run is = execStateT (mapM_ step is) []
