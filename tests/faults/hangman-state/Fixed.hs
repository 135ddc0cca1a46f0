module HangmanState where

data Game = Game { secret :: String, tried :: String, lives :: Int }

start w = Game w "" 3

guess :: Game -> Char -> Game
guess g c
  | status g /= "playing" = g
  | c `elem` tried g = g
  | c `elem` secret g = g { tried = c : tried g }
  | otherwise = g { tried = c : tried g, lives = lives g - 1 }

shown g = [if c `elem` tried g then c else '_' | c <- secret g]

status :: Game -> String
status g
  | '_' `notElem` shown g = "won"
  | lives g <= 0 = "lost"
  | otherwise = "playing"

play :: String -> String -> (String, Int, String)
play w cs = let g = foldl guess (start w) cs in (shown g, lives g, status g)
