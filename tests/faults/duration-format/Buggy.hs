module DurationFormat where

import Data.List (intercalate)

units :: [(String, Int)]
units = [("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1)]

breakDown :: Int -> [(String, Int)] -> [(Int, String)]
breakDown _ [] = []
breakDown n ((name, size) : smaller)
  | q == 0 = rest
  | otherwise = (q, name) : rest
  where
    (q, r) = n `divMod` size
    rest = breakDown r smaller

phrase :: (Int, String) -> String
phrase (n, name) = show n ++ " " ++ name ++ "s"

joinUp :: [String] -> String
joinUp [] = "now"
joinUp [p] = p
joinUp ps = intercalate ", " (init ps) ++ " and " ++ last ps

duration :: Int -> String
duration n = joinUp (map phrase (breakDown n units))
