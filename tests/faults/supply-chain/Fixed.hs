module SupplyChain where

import qualified Data.Map as Map

type Recipes = Map.Map String [(Int, String)]

recipes :: Recipes
recipes = Map.fromList
  [ ("bike", [(2, "wheel"), (1, "frame")])
  , ("wheel", [(8, "spoke"), (1, "rim")])
  , ("frame", [(3, "tube")]) ]

raw :: Int -> String -> Map.Map String Int
raw n part = case Map.lookup part recipes of
  Nothing -> Map.singleton part n
  Just pieces -> Map.unionsWith (+) [raw (n * k) piece | (k, piece) <- pieces]

needs :: [(Int, String)] -> [(String, Int)]
needs = Map.toList . Map.unionsWith (+) . map (uncurry raw)

isRaw :: String -> Bool
isRaw part = Map.notMember part recipes

shortOf :: [(String, Int)] -> [(Int, String)] -> [String]
shortOf stock order =
  [part | (part, n) <- needs order, maybe 0 id (lookup part stock) < n]
