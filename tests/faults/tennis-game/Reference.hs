module TennisGame where

call :: Int -> String
call count = ["love", "15", "30", "40"] !! min 3 count

tally :: String -> (Int, Int)
tally rallies = (length (filter (== 'A') rallies), length (filter (/= 'A') rallies))

won :: Int -> Int -> Bool
won mine theirs = mine >= max 4 (theirs + 2)

describe :: (Int, Int) -> String
describe (first, second)
  | max first second < 4 && first + second < 6 = concat [call first, "-", call second]
  | otherwise = case abs (first - second) of
      0 -> "deuce"
      1 -> "advantage " ++ leader
      _ -> "game " ++ leader
  where leader = if first > second then "A" else "B"

score :: String -> String
score rallies = describe (tally rallies)
