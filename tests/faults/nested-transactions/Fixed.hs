module NestedTransactions where

import qualified Data.Map as M

data Op = Put Char Int | Del Char | Begin | Commit | Abort

type Store = [M.Map Char Int]

apply :: Store -> Op -> Store
apply [] _ = []
apply st@(top:below) op = case op of
  Put k v -> M.insert k v top : below
  Del k -> M.delete k top : below
  Begin -> top : st
  Commit -> top : drop 1 below
  Abort
    | null below -> st
    | otherwise -> below

run :: [Op] -> Store
run = foldl apply [M.empty]

contents :: [Op] -> [(Char, Int)]
contents = M.toList . head . run

nesting :: [Op] -> Int
nesting ops = length (run ops) - 1
