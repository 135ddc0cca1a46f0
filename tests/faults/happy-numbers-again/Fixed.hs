module Happy where

import qualified Data.Set as Set

digits :: Int -> [Int]
digits n
  | n < 10 = [n]
  | otherwise = digits (n `div` 10) ++ [n `mod` 10]

next :: Int -> Int
next = sum . map (^ 2) . digits

happy :: Int -> Bool
happy start = go (Set.singleton start) (next start)
  where
    go _ 1 = True
    go seen n
      | n `Set.member` seen = False
      | otherwise = go (Set.insert n seen) (next n)

happyBetween :: Int -> Int -> [Int]
happyBetween a b = filter happy [a .. b]
