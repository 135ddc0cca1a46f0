module ConvexFence where

import Data.List (sort, nub)

type P = (Int, Int)

cross :: P -> P -> P -> Int
cross (ox, oy) (ax, ay) (bx, by) = (ax - ox) * (by - oy) - (ay - oy) * (bx - ox)

half :: [P] -> [P]
half = reverse . drop 1 . foldl push []
  where
    push (b:a:rest) p
      | cross a b p <= 0 = push (a : rest) p
    push stack p = p : stack

hull :: [P] -> [P]
hull ps
  | length pts < 3 = pts
  | otherwise = half pts ++ half (reverse pts)
  where pts = sort (nub ps)
