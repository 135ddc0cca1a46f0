module Typing where

data Type = TInt | TBool | TPair Type Type deriving (Eq, Show)

data Expr = I Int | B Bool | V String | Add Expr Expr | If Expr Expr Expr
          | Pair Expr Expr | Split String String Expr Expr

expect :: Type -> Type -> Either String ()
expect want got = if want == got then Right () else Left "mismatch"

infer :: [(String, Type)] -> Expr -> Either String Type
infer _ (I _) = Right TInt
infer _ (B _) = Right TBool
infer env (V x) = maybe (Left ("unbound " ++ x)) Right (lookup x env)
infer env (Add a b) = do
  infer env a >>= expect TInt
  infer env b >>= expect TInt
  return TInt
infer env (If c a b) = do
  infer env c >>= expect TBool
  ta <- infer env a
  tb <- infer env b
  expect ta tb
  return ta
infer env (Pair a b) = TPair <$> infer env a <*> infer env b
infer env (Split x y e body) = do
  t <- infer env e
  case t of
    TPair tx ty -> do
      let env' = (x, tx) : env
          env'' = (y, ty) : env'
      infer env'' body
    _ -> Left "not a pair"

typeOf :: Expr -> Either String Type
typeOf = infer []
