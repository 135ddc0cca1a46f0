module Combinators where

import Control.Applicative
import Data.Char (isDigit, isSpace)

newtype Parser a = Parser { runParser :: String -> Maybe (a, String) }

instance Functor Parser where
  fmap f p = Parser $ \s -> fmap (\(a, r) -> (f a, r)) (runParser p s)

instance Applicative Parser where
  pure a = Parser $ \s -> Just (a, s)
  pf <*> pa = Parser $ \s -> do
    (f, r) <- runParser pf s
    runParser (fmap f pa) r

instance Alternative Parser where
  empty = Parser (const Nothing)
  p <|> q = Parser $ \s -> runParser p s <|> runParser q s

satisfy :: (Char -> Bool) -> Parser Char
satisfy ok = Parser $ \s -> case s of
  c : cs | ok c -> Just (c, cs)
  _ -> Nothing

spaces = many (satisfy isSpace)

symbol c = satisfy (== c) <* spaces

number :: Parser Int
number = read <$> some (satisfy isDigit) <* spaces

commaList p = ((:) <$> p <*> many (symbol ',' *> p)) <|> pure []

readInts :: String -> Maybe [Int]
readInts s = case runParser (spaces *> symbol '[' *> commaList number <* symbol ']') s of
  Just (ns, "") -> Just ns
  _ -> Nothing
