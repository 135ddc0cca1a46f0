module Typing where

data Type = TInt | TBool | TPair Type Type deriving (Eq, Show)
data Expr = I Int | B Bool | V String | Add Expr Expr | If Expr Expr Expr
          | Pair Expr Expr | Split String String Expr Expr

expect :: Type -> Type -> Either String ()
expect one two
  | one /= two = Left "mismatch"
  | otherwise = pure ()

infer :: [(String, Type)] -> Expr -> Either String Type
infer scope term = case term of
  I _ -> pure TInt
  B _ -> pure TBool
  V name -> head ([Right found | (n, found) <- scope, n == name] ++ [Left ("unbound " ++ name)])
  Add l r -> check l TInt >> check r TInt
  If test yes no -> check test TBool >> infer scope yes >>= check no
  Pair l r -> do
    first <- infer scope l
    fmap (TPair first) (infer scope r)
  Split m n pair rest -> infer scope pair >>= unpack
    where
      unpack (TPair first second) = infer ([(n, second), (m, first)] ++ scope) rest
      unpack _ = Left "not a pair"
  where check part wanted = infer scope part >>= expect wanted >> pure wanted

typeOf :: Expr -> Either String Type
typeOf term = infer [] term
