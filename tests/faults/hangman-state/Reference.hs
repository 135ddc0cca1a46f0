module HangmanState where

data Game = Game { secret :: String, tried :: String, lives :: Int }

start :: String -> Game
start word = Game { secret = word, tried = [], lives = 3 }

guess :: Game -> Char -> Game
guess game@(Game word used left) letter =
  if status game == "playing" && letter `notElem` used
    then Game word (letter : used) (left - fromEnum (letter `notElem` word))
    else game

shown :: Game -> String
shown (Game word used _) = map mask word
  where
    mask letter
      | letter `notElem` used = '_'
      | otherwise = letter

status :: Game -> String
status (Game word used left)
  | '_' `elem` word = error "the secret must be a word"
  | all (`elem` used) word = "won"
  | left > 0 = "playing"
  | otherwise = "lost"

play :: String -> String -> (String, Int, String)
play word = loop (start word)
  where
    loop game [] = (shown game, lives game, status game)
    loop game (letter : letters) = loop (guess game letter) letters
