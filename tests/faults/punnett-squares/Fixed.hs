module PunnettSquares where

import Data.Char (isUpper, toUpper, toLower)
import Data.List (sort, group)

type Gene = (Char, Char)

gametes :: [Gene] -> [String]
gametes = mapM (\(a, b) -> [a, b])

offspring :: [Gene] -> [Gene] -> [[Gene]]
offspring mum dad = [zip e s | e <- gametes mum, s <- gametes dad]

trait :: Gene -> Char
trait (a, b)
  | isUpper a || isUpper b = toUpper a
  | otherwise = toLower a

ratios :: [Gene] -> [Gene] -> [(String, Int)]
ratios mum dad = map count . group . sort . map (map trait) $ offspring mum dad
  where count g = (head g, length g)
