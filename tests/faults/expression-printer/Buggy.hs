module ExpressionPrinter where

data Expr = N Int | Add Expr Expr | Sub Expr Expr | Mul Expr Expr

level :: Expr -> Int
level (N _) = 3
level (Mul _ _) = 2
level _ = 1

wrap :: Int -> Expr -> String
wrap p e
  | level e < p = "(" ++ render e ++ ")"
  | otherwise = render e

render :: Expr -> String
render (N n) = show n
render (Add a b) = render a ++ "+" ++ render b
render (Sub a b) = render a ++ "-" ++ render b
render (Mul a b) = wrap 2 a ++ "*" ++ wrap 2 b

eval :: Expr -> Int
eval (N n) = n
eval (Add a b) = eval a + eval b
eval (Sub a b) = eval a - eval b
eval (Mul a b) = eval a * eval b

equation :: Expr -> String
equation e = render e ++ "=" ++ show (eval e)
