module PasswordPolicy where

import Data.Char

data Problem = Short | NoDigit | OneCase | Repeats deriving (Eq, Show)

tripled :: String -> Bool
tripled (a:b:c:rest) = a == b && b == c || tripled (b:c:rest)
tripled _ = False

rules :: [(Problem, String -> Bool)]
rules =
  [ (Short, (< 6) . length)
  , (NoDigit, not . any isDigit)
  , (OneCase, \s -> not (any isUpper s && any isLower s))
  , (Repeats, tripled) ]

problems :: String -> [Problem]
problems s = [p | (p, broken) <- rules, broken s]
