module WeatherStreaks where

import Data.List
import Data.Ord (comparing)

data Day = Day { date :: Int, temperature :: Int, rain :: Int }

diary :: [(Int, Int)] -> [Day]
diary = zipWith (\n (t, r) -> Day n t r) [1 ..]

dry :: Day -> Bool
dry d = rain d == 0

longestDrySpell :: [Day] -> Int
longestDrySpell = maximum . (0 :) . map length . filter (dry . head) . groupBy (\a b -> dry a == dry b)

wettest :: [Day] -> Int
wettest = date . maximumBy (comparing rain)

frostiest :: [Day] -> Maybe Int
frostiest days = case filter ((< 0) . temperature) days of
  [] -> Nothing
  frosts -> Just (date (minimumBy (comparing temperature) frosts))

bulletin :: [Day] -> (Int, Int, Maybe Int)
bulletin days = (longestDrySpell days, wettest days, frostiest days)
