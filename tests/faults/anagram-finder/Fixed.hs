module AnagramFinder where

import Data.Char (isAlpha, toLower)
import Data.Function (on)
import Data.List (groupBy, sort, sortOn)

signature :: String -> String
signature = sort . map toLower . filter isAlpha

same :: String -> String -> Bool
same = (==) `on` map toLower

anagramsFor :: String -> [String] -> [String]
anagramsFor w = filter (not . same w) . filter ((== signature w) . signature)

families :: [String] -> [[String]]
families = filter ((> 1) . length) . groupBy ((==) `on` signature) . sortOn signature
