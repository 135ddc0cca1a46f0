module MineCounts where

import Data.Char (intToDigit)

type Field = [String]

mineAt :: Field -> (Int, Int) -> Bool
mineAt f (r, c) = inside && f !! r !! c == '*'
  where inside = r >= 0 && r < length f && c >= 0 && c < length (f !! r)

nearby :: Field -> Int -> Int -> Int
nearby f r c = length (filter (mineAt f) [(i, j) | i <- [r - 1 .. r + 1], j <- [c - 1 .. c + 1]])

annotate :: Field -> Field
annotate f = [[mark r c x | (c, x) <- zip [0 ..] row] | (r, row) <- zip [0 ..] f]
  where
    mark _ _ '*' = '*'
    mark r c _ = case nearby f r c of
      0 -> '.'
      n -> intToDigit n
