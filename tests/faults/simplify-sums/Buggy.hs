module SimplifySums where

data Expr = Lit Int | X | Expr :+: Expr | Expr :*: Expr deriving (Eq, Show)

add :: Expr -> Expr -> Expr
add (Lit a) (Lit b) = Lit (a + b)
add (Lit 0) e = e
add e (Lit 0) = e
add a b = a :+: b

mul :: Expr -> Expr -> Expr
mul (Lit a) (Lit b) = Lit (a * b)
mul (Lit 0) _ = Lit 0
mul (Lit 1) e = e
mul e (Lit 1) = e
mul a b = a :*: b

simplify :: Expr -> Expr
simplify (a :+: b) = add (simplify a) (simplify b)
simplify (a :*: b) = mul (simplify a) (simplify b)
simplify e = e

size :: Expr -> Int
size (a :+: b) = 1 + size a + size b
size (a :*: b) = 1 + size a + size b
size _ = 1

saved :: Expr -> Int
saved e = size e - size (simplify e)
