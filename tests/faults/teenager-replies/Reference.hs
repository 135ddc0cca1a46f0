module Bob where

import Data.Char

data Tone = Silent | Asking | Shouting | Demanding | Plain deriving (Eq, Show)

yelled :: String -> Bool
yelled text = letters /= "" && all isUpper letters
  where letters = filter isAlpha text

tone :: String -> Tone
tone text = case (dropWhile isSpace (reverse text), yelled text) of
  ([], _) -> Silent
  ('?' : _, True) -> Demanding
  ('?' : _, False) -> Asking
  (_, True) -> Shouting
  (_, False) -> Plain

reply :: String -> String
reply text = maybe "Whatever." id (lookup (tone text) answers)
  where answers = [(Silent, "Fine."), (Asking, "Sure."), (Shouting, "Chill out!"), (Demanding, "Calm down!")]
