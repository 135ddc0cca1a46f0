module LeagueTable where

import Data.List (sortOn)
import qualified Data.Map as M

data Row = Row { points :: Int, diff :: Int }

instance Semigroup Row where
  Row a b <> Row c d = Row (a + c) (b + d)

award for against = case compare for against of
  GT -> 3
  EQ -> 1
  LT -> 0

rows (home, h, a, away) =
  [ (home, Row (award h a) (h - a))
  , (away, Row (award a h) (a - h)) ]

table :: [(Char, Int, Int, Char)] -> [(Char, Int, Int)]
table = sortOn (\(_, p, d) -> (-p, -d))
      . map (\(t, r) -> (t, points r, diff r))
      . M.toList
      . M.fromListWith (<>)
      . concatMap rows

champion ms = let (t, _, _) = head (table ms) in t
