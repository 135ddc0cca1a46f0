module DateValidation where

import Data.Char (isDigit)

splitOn :: Char -> String -> [String]
splitOn sep s = case break (== sep) s of
  (a, []) -> [a]
  (a, _ : rest) -> a : splitOn sep rest

number :: String -> Either String Int
number s
  | not (null s) && all isDigit s = Right (read s)
  | otherwise = Left "number"

ensure :: Bool -> String -> Either String ()
ensure ok why = if ok then Right () else Left why

monthLength :: Int -> Int -> Int
monthLength y m
  | m == 2 = if y `mod` 4 == 0 then 29 else 28
  | m `elem` [4, 6, 9, 11] = 30
  | otherwise = 31

parseDate :: String -> Either String (Int, Int, Int)
parseDate s = do
  parts <- mapM number (splitOn '/' s)
  ensure (length parts == 3) "shape"
  let [d, m, y] = parts
  ensure (d >= 1 && d <= monthLength y m) "day"
  return (y, m, d)
