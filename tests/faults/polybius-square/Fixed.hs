module PolybiusSquare where

import Data.Char
import Data.List (nub, elemIndex)
import Data.Maybe (mapMaybe)

normalise :: String -> String
normalise = map (\c -> if c == 'J' then 'I' else c) . map toUpper . filter isAlpha

square key = nub (normalise (key ++ ['A' .. 'Z']))

locate :: String -> Char -> Maybe Int
locate sq c = do
  i <- elemIndex c sq
  let row = i `div` 5 + 1
      col = i `mod` 5 + 1
  return (10 * row + col)

encrypt key = mapMaybe (locate (square key)) . normalise

decrypt :: String -> [Int] -> String
decrypt key = map letter
  where letter n = square key !! (5 * (n `div` 10 - 1) + n `mod` 10 - 1)
