module Template where

import Data.Char (toUpper)

data Piece = Plain String | Hole String deriving (Eq, Show)

pieces :: String -> [Piece]
pieces "" = []
pieces s@('{' : rest) = case break (== '}') rest of
  (key, _ : more) -> Hole key : pieces more
  _ -> Plain "{" : pieces rest
pieces s = Plain text : pieces more
  where (text, more) = break (== '{') s

value :: [(String, String)] -> String -> Maybe String
value env ('!' : key) = map toUpper <$> value env key
value env key = lookup key env

expand :: [(String, String)] -> String -> Maybe String
expand env = fmap concat . mapM piece . pieces
  where
    piece (Plain t) = Just t
    piece (Hole k) = value env k
