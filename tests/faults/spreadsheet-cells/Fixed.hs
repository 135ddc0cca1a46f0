module Sheet where

import qualified Data.Map as Map

data Cell = Lit Int | Ref String | Plus Cell Cell | Total [String]
type Sheet = Map.Map String Cell

eval :: Sheet -> Int -> [String] -> Cell -> Either String Int
eval _ _ _ (Lit n) = Right n
eval sheet fuel seen (Ref name)
  | name `elem` seen = Left "cycle"
  | fuel == 0 = Left "too deep"
  | otherwise = case Map.lookup name sheet of
      Nothing -> Right 0
      Just c -> eval sheet (fuel - 1) (name : seen) c
eval sheet fuel seen (Plus a b) = do
  x <- eval sheet fuel seen a
  y <- eval sheet fuel seen b
  return (x + y)
eval sheet fuel seen (Total ns) = sum <$> mapM (eval sheet fuel seen . Ref) ns

valueOf :: [(String, Cell)] -> String -> Either String Int
valueOf cells = eval (Map.fromList cells) 20 [] . Ref
