-- | Reading values, and writing 'Read' instances as parsers.
module Text.Read
  ( Read (..), ReadS, reads, read, readParen, lex, readMaybe, readEither
  , Lexeme (..), lexP, parens, readListDefault, readListPrecDefault, module Text.ParserCombinators.ReadPrec
  ) where

import Faultline.Base.Char
import Faultline.Base.Lex
import Faultline.Base.Read
import Text.ParserCombinators.ReadPrec

readMaybe :: Read a => String -> Maybe a
readMaybe text = either (const Nothing) Just (readEither text)

data Lexeme = Char Char | String String | Punc String | Ident String | Symbol String | Number Numeral | EOF
  deriving (Eq, Show)

deriving instance Eq Numeral
deriving instance Show Numeral

lexP :: ReadPrec Lexeme
lexP = ReadPrec (\_ text -> [(classify token, rest) | (token, rest) <- lex text])

classify :: String -> Lexeme
classify [] = EOF
classify token@(c : _)
  | c == '\'' = Char (read token)
  | c == '"' = String (read token)
  | (numeral, _) : _ <- scanNumeral token = Number numeral
  | isAlpha c || c == '_' = Ident token
  | token `elem` words "( ) [ ] { } , ; ` .. :: = \\ | <- -> @ ~ =>" = Punc token
  | otherwise = Symbol token

parens :: ReadPrec a -> ReadPrec a
parens parser = parser +++ ReadPrec (\_ -> inBrackets (readPrec_to_S (parens parser) 0))

readListDefault :: Read a => ReadS [a]
readListDefault = readListWith reads

readListPrecDefault :: Read a => ReadPrec [a]
readListPrecDefault = ReadPrec (const readListDefault)
