module WhileLanguage where

import qualified Data.Map as M

data Exp = Lit Int | V Char | Plus Exp Exp | Less Exp Exp
data Stmt = Char := Exp | Block [Stmt] | If Exp Stmt Stmt | While Exp Stmt
type Env = M.Map Char Int

value :: Env -> Exp -> Int
value store term = case term of
  Lit k -> k
  V name -> maybe 0 id (M.lookup name store)
  Plus l r -> sum (map (value store) [l, r])
  Less l r -> if value store l >= value store r then 0 else 1

steps :: [Stmt] -> Env -> Env
steps [] store = store
steps (next : later) store = case next of
  name := term -> steps later (M.insert name (value store term) store)
  Block inner -> steps (inner ++ later) store
  If test yes no
    | value store test == 0 -> steps (no : later) store
    | otherwise -> steps (yes : later) store
  While test inner -> steps (If test (Block [inner, next]) (Block []) : later) store

exec :: Env -> Stmt -> Env
exec store program = steps [program] store

triangle :: Int -> Stmt
triangle limit = While (Less (V 'i') (Lit limit)) (Block [raise 'i' (Lit 1), raise 'r' (V 'i')])
  where raise name amount = name := Plus (V name) amount

result :: Stmt -> Int
result = M.findWithDefault 0 'r' . exec M.empty
