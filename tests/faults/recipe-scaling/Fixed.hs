module RecipeScaling where

import qualified Data.Map as Map

data Recipe = Recipe { serves :: Int, items :: [(String, Int)] }

pancakes = Recipe 4 [("egg", 2), ("flour", 200), ("milk", 300)]
omelette = Recipe 1 [("egg", 3)]
bread    = Recipe 8 [("flour", 500), ("yeast", 7)]

scale :: Int -> Recipe -> [(String, Int)]
scale n r = [(i, up (q * n)) | (i, q) <- items r]
  where up x = (x + serves r - 1) `div` serves r

needed :: Int -> [Recipe] -> [(String, Int)]
needed n = Map.toList . Map.fromListWith (+) . concatMap (scale n)

toBuy pantry n rs =
  [ (i, q - have) | (i, q) <- needed n rs
  , let have = maybe 0 id (lookup i pantry), q > have ]
