module Wordle where

import Data.List

data Mark = Green | Yellow | Grey deriving (Eq, Show)

spare :: String -> String -> String
spare secret guess = [s | (s, g) <- zip secret guess, s /= g]

marks :: String -> String -> [Mark]
marks secret guess = go (spare secret guess) (zip secret guess)
  where
    go _ [] = []
    go pool ((s, g) : rest)
      | s == g = Green : go pool rest
      | g `elem` pool = Yellow : go (delete g pool) rest
      | otherwise = Grey : go pool rest

solved :: [Mark] -> Bool
solved = all (== Green)

turnsTaken :: String -> [String] -> Maybe Int
turnsTaken secret = fmap (+ 1) . findIndex (solved . marks secret) . take 6
