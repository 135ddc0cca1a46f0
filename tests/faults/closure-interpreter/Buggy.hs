module ClosureInterpreter where

data Expr = N Int | V Char | Plus Expr Expr | Fun Char Expr | App Expr Expr | Let Char Expr Expr
data Value = Number Int | Closure Char Expr Env
type Env = [(Char, Value)]

asNumber :: Value -> Maybe Int
asNumber (Number n) = Just n
asNumber _ = Nothing

eval :: Env -> Expr -> Maybe Value
eval _ (N n) = Just (Number n)
eval env (V x) = lookup x env
eval env (Plus a b) = do
  m <- evalNumber env a
  n <- evalNumber env b
  return (Number (m + n))
eval env (Fun x body) = Just (Closure x body env)
eval env (App f a) = do
  Closure x body saved <- eval env f
  v <- eval env a
  eval ((x, v) : env) body
eval env (Let x e body) = do
  v <- eval env e
  eval ((x, v) : env) body

evalNumber :: Env -> Expr -> Maybe Int
evalNumber env e = eval env e >>= asNumber

adder :: Expr
adder = Fun 'a' (Fun 'b' (Plus (V 'a') (V 'b')))

run :: Expr -> Maybe Int
run = evalNumber []
