module SumParser where

import Data.Char (isDigit)

type Parser a = String -> Maybe (a, String)

operand :: [(Int, Int)] -> Int -> Int -> String -> Maybe Int
operand stack total sign text
  | take 1 text == "(" = operand ((total, sign) : stack) 0 1 (tail text)
  | null number = Nothing
  | otherwise = operator stack (total + sign * read number) (drop (length number) text)
  where number = takeWhile isDigit text

operator :: [(Int, Int)] -> Int -> String -> Maybe Int
operator [] total [] = Just total
operator stack total ('+' : text) = operand stack total 1 text
operator stack total ('-' : text) = operand stack total (-1) text
operator ((outer, sign) : stack) total (')' : text) = operator stack (outer + sign * total) text
operator _ _ _ = Nothing

calc :: String -> Maybe Int
calc input = operand [] 0 1 [c | c <- input, c /= ' ']
