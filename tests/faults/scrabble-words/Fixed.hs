module ScrabbleWords where

import Data.List
import Data.Char (toUpper)

tile :: Char -> Int
tile c = head ([v | (ls, v) <- table, toUpper c `elem` ls] ++ [0])
  where
    table = [("AEIOULNRST", 1), ("DG", 2), ("BCMP", 3), ("FHVWY", 4),
             ("K", 5), ("JX", 8), ("QZ", 10)]

wordScore w = sum (map tile w) + bonus
  where bonus = if length (w :: String) == 7 then 50 else 0

playable :: String -> String -> Bool
playable rack w = null (w \\ rack)

bestWord :: String -> [String] -> Maybe String
bestWord rack = fmap snd . find (const True) . sort . map (\w -> (negate (wordScore w), w)) . filter (playable rack)
