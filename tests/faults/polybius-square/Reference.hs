module PolybiusSquare where

import Data.Char

normalise :: String -> String
normalise [] = []
normalise (x : xs)
  | x `elem` "jJ" = 'I' : normalise xs
  | isAlpha x = toUpper x : normalise xs
  | otherwise = normalise xs

square :: String -> String
square keyword = foldr (\x rest -> x : filter (/= x) rest) [] (normalise keyword ++ normalise ['a' .. 'z'])

codes :: [Int]
codes = [tens + units | tens <- [10, 20 .. 50], units <- [1 .. 5]]

locate :: String -> Char -> Maybe Int
locate letters x = lookup x (zip letters codes)

encrypt :: String -> String -> [Int]
encrypt keyword text = [number | x <- normalise text, Just number <- [locate (square keyword) x]]

decrypt :: String -> [Int] -> String
decrypt keyword numbers = [maybe (error "not a square") id (lookup k grid) | k <- numbers]
  where grid = zip codes (square keyword)
