module ParenDepths where

import Data.List (elemIndex)

change :: Char -> Int
change '(' = 1
change ')' = -1
change _ = 0

depths :: String -> [Int]
depths = scanl (+) 0 . map change

balanced :: String -> Bool
balanced s = all (>= 0) ds && last ds == 0
  where ds = depths s

nesting :: String -> Int
nesting s = maximum (depths s)

firstStray :: String -> Maybe Int
firstStray = elemIndex (-1) . tail . depths

check :: Int -> String -> Either String Int
check limit s
  | not (balanced s) = Left (maybe "unclosed" (("stray at " ++) . show) (firstStray s))
  | nesting s > limit = Left "too deep"
  | otherwise = Right (nesting s)
