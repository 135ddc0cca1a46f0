module UnitPropagation where

type Clause = [Int]

assign :: Int -> [Clause] -> [Clause]
assign l cs = [filter (/= negate l) c | c <- cs, l `notElem` c]

unit :: [Clause] -> Maybe Int
unit cs = case [l | [l] <- cs] of
  [] -> Nothing
  (l:_) -> Just l

satisfiable :: [Clause] -> Bool
satisfiable [] = True
satisfiable cs
  | any null cs = False
  | Just l <- unit cs = satisfiable (assign l cs)
  | otherwise = satisfiable (assign pick cs) || satisfiable (assign (last (head cs)) cs)
  where pick = head (head cs)
