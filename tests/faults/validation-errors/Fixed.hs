module ValidationErrors where

import Data.Char (isDigit)

data Checked a = Bad [String] | Good a deriving (Eq, Show)
data User = User String Int String deriving (Eq, Show)

instance Functor Checked where
  fmap _ (Bad es) = Bad es
  fmap f (Good x) = Good (f x)

instance Applicative Checked where
  pure = Good
  Good f <*> x = fmap f x
  Bad es <*> Good _ = Bad es
  Bad es <*> Bad fs = Bad (es ++ fs)

checkName :: String -> Checked String
checkName s = if null s then Bad ["name"] else Good s

checkAge :: String -> Checked Int
checkAge s
  | null s || not (all isDigit s) = Bad ["age"]
  | read s < (18 :: Int) = Bad ["young"]
  | otherwise = Good (read s)

checkMail :: String -> Checked String
checkMail s = if length (filter (== '@') s) == 1 then Good s else Bad ["mail"]

signUp :: String -> String -> String -> Checked User
signUp n a m = User <$> checkName n <*> checkAge a <*> checkMail m
