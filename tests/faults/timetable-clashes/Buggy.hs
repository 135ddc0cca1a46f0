module TimetableClashes where

import Data.List (tails)

data Day = Mon | Tue | Wed deriving (Eq, Show)
data Class = Class { title :: String, day :: Day, from :: Int, to :: Int }

catalogue :: [Class]
catalogue =
  [ Class "fp" Mon 9 11, Class "logic" Mon 10 12, Class "db" Tue 9 10
  , Class "ai" Mon 12 14, Class "os" Wed 13 15, Class "web" Wed 14 16 ]

chosen :: String -> [Class]
chosen names = filter ((`elem` words names) . title) catalogue

clash :: Class -> Class -> Bool
clash a b = from a < to b && from b < to a

pairs :: [a] -> [(a, a)]
pairs xs = [(x, y) | x : ys <- tails xs, y <- ys]

clashes :: String -> [(String, String)]
clashes names = [(title a, title b) | (a, b) <- pairs (chosen names), clash a b]

contactHours :: String -> Maybe Int
contactHours names
  | null (clashes names) = Just (sum [to c - from c | c <- chosen names])
  | otherwise = Nothing
