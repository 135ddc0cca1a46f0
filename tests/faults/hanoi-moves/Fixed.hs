module HanoiMoves where

import Control.Monad (foldM)
import qualified Data.Map as M

type Move = (Char, Char)

hanoi :: Int -> Char -> Char -> Char -> [Move]
hanoi 0 _ _ _ = []
hanoi n src dst tmp = before ++ [(src, dst)] ++ after
  where
    before = hanoi (n - 1) src tmp dst
    after = hanoi (n - 1) tmp dst src

play :: Int -> [Move] -> Maybe [[Int]]
play n = fmap M.elems . foldM move (M.fromList (zip "abc" [[1 .. n], [], []]))
  where
    move pegs (f, t) = case pegs M.! f of
      d : ds | all (> d) (pegs M.! t) -> Just (M.adjust (d :) t (M.insert f ds pegs))
      _ -> Nothing

solve :: Int -> Maybe [[Int]]
solve n = play n (hanoi n 'a' 'c' 'b')
