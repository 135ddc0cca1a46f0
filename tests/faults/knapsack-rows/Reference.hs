module KnapsackRows where

data Item = Item { weight :: Int, worth :: Int }

loads :: Int -> [(Int, Int)] -> [(Int, Int)]
loads _ [] = [(0, 0)]
loads limit ((w, v) : others) = rest ++ [(w + w', v + v') | (w', v') <- rest, w + w' <= limit]
  where rest = loads limit others

knapsack :: Int -> [(Int, Int)] -> Int
knapsack limit goods
  | limit < 0 || any ((< 0) . fst) goods = error "negative weight"
  | otherwise = maximum (map snd (loads limit goods))
