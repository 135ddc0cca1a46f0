module WordleHints where

import Data.List (delete)

data Hint = Green | Yellow | Grey deriving (Eq, Show)

hints :: String -> String -> [Hint]
hints answer guess = go spare pairs
  where
    pairs = zip answer guess
    spare = [a | (a, g) <- pairs, a /= g]
    go _ [] = []
    go pool ((a, g):rest)
      | a == g        = Green : go pool rest
      | g `elem` pool = Yellow : go (delete g pool) rest
      | otherwise     = Grey : go pool rest

solved :: [Hint] -> Bool
solved = all (== Green)

candidates :: String -> [Hint] -> [String] -> [String]
candidates guess seen = filter (\w -> hints w guess == seen)
