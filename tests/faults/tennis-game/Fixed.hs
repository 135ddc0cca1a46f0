module TennisGame where

call :: Int -> String
call 0 = "love"
call 1 = "15"
call 2 = "30"
call _ = "40"

tally :: String -> (Int, Int)
tally = foldl add (0, 0)
  where
    add (a, b) 'A' = (a + 1, b)
    add (a, b) _   = (a, b + 1)

won a b = a >= 4 && a - b >= 2

describe :: (Int, Int) -> String
describe (a, b)
  | won a b = "game A"
  | won b a = "game B"
  | a == b && a >= 3 = "deuce"
  | a > 3 && a > b = "advantage A"
  | b > 3 && b > a = "advantage B"
  | otherwise = call a ++ "-" ++ call b

score = describe . tally
