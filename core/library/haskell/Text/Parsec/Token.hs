-- | Parsers of a language's tokens, each of which skips the space and comments after it.
module Text.Parsec.Token
  ( GenLanguageDef (..), LanguageDef, GenTokenParser (..), TokenParser, makeTokenParser
  ) where

import Control.Monad (void)
import Data.Char
import Data.Functor.Identity
import Data.List (foldl')
import Data.Maybe (catMaybes)
import Text.Parsec.Char
import Text.Parsec.Combinator
import Text.Parsec.Prim

type LanguageDef u = GenLanguageDef String u Identity

data GenLanguageDef s u m = LanguageDef
  { commentStart, commentEnd, commentLine :: String
  , nestedComments :: Bool
  , identStart, identLetter, opStart, opLetter :: ParsecT s u m Char
  , reservedNames, reservedOpNames :: [String]
  , caseSensitive :: Bool
  }

type TokenParser u = GenTokenParser String u Identity

data GenTokenParser s u m = TokenParser
  { identifier, operator, stringLiteral, semi, comma, colon, dot :: ParsecT s u m String
  , reserved, reservedOp :: String -> ParsecT s u m ()
  , charLiteral :: ParsecT s u m Char
  , natural, integer, decimal, hexadecimal, octal :: ParsecT s u m Integer
  , float :: ParsecT s u m Double
  , naturalOrFloat :: ParsecT s u m (Either Integer Double)
  , symbol :: String -> ParsecT s u m String
  , whiteSpace :: ParsecT s u m ()
  , lexeme, parens, braces, angles, brackets, squares :: forall a. ParsecT s u m a -> ParsecT s u m a
  , semiSep, semiSep1, commaSep, commaSep1 :: forall a. ParsecT s u m a -> ParsecT s u m [a]
  }

makeTokenParser :: Stream s m Char => GenLanguageDef s u m -> GenTokenParser s u m
makeTokenParser language = TokenParser
  { identifier =
      unreserved "identifier" "word" identStart identLetter ((`elem` map folded (reservedNames language)) . folded)
  , operator = unreserved "operator" "operator" opStart opLetter (`elem` reservedOpNames language)
  , reserved = \name ->
      whole identLetter name (mapM (\c -> satisfy (\d -> folded [c] == folded [d])) name <?> show name)
  , reservedOp = \name -> whole opLetter name (string name)
  , charLiteral = between (char '\'') (char '\'' <?> "end of character") (literal '\'') <* blank <?> "character"
  , stringLiteral =
      catMaybes <$> between (char '"') (char '"' <?> "end of string") (many inString) <* blank <?> "literal string"
  , natural = unsigned <* blank <?> "natural"
  , integer = (sign <* blank) <*> unsigned <* blank <?> "integer"
  , float = (digits 10 digit >>= fractional) <* blank <?> "float"
  , naturalOrFloat = (unsigned >>= \n -> option (Left n) (Right <$> fractional n)) <* blank <?> "number"
  , decimal = digits 10 digit
  , hexadecimal = oneOf "xX" *> digits 16 hexDigit
  , octal = oneOf "oO" *> digits 8 octDigit
  , symbol = mark
  , whiteSpace = blank
  , lexeme = (<* blank)
  , parens = between (mark "(") (mark ")")
  , braces = between (mark "{") (mark "}")
  , angles = between (mark "<") (mark ">")
  , brackets = between (mark "[") (mark "]")
  , squares = between (mark "[") (mark "]")
  , semi = mark ";"
  , comma = mark ","
  , colon = mark ":"
  , dot = mark "."
  , semiSep = (`sepBy` mark ";")
  , semiSep1 = (`sepBy1` mark ";")
  , commaSep = (`sepBy` mark ",")
  , commaSep1 = (`sepBy1` mark ",")
  }
  where
    blank = skipBlank language
    mark text = string text <* blank
    folded = if caseSensitive language then id else map toLower
    whole continues name parser =
      try (parser *> (notFollowedBy (continues language) <?> "end of " ++ show name)) <* blank
    unreserved what kind starts continues isReserved = (<* blank) $ try $ do
      name <- (:) <$> starts language <*> many (continues language) <?> what
      if isReserved name then unexpected ("reserved " ++ kind ++ " " ++ show name) else pure name

skipBlank :: Stream s m Char => GenLanguageDef s u m -> ParsecT s u m ()
skipBlank language = skipMany (void (satisfy isSpace) <|> line <|> block <?> "")
  where
    opening text = if null text then parserZero else try (string text)
    line = opening (commentLine language) *> skipMany (satisfy (/= '\n'))
    block = opening (commentStart language) *> inside
    inside = void (opening (commentEnd language)) <|> (nested <|> void anyChar) *> inside <?> "end of comment"
    nested = if nestedComments language then block else parserZero

-- * Numbers

digits :: Integer -> ParsecT s u m Char -> ParsecT s u m Integer
digits base one = foldl' (\total c -> total * base + toInteger (digitToInt c)) 0 <$> many1 one

unsigned :: Stream s m Char => ParsecT s u m Integer
unsigned = (char '0' *> option 0 (based <|> digits 10 digit) <?> "") <|> digits 10 digit
  where
    based = oneOf "xX" *> digits 16 hexDigit <|> oneOf "oO" *> digits 8 octDigit

sign :: Stream s m Char => ParsecT s u m (Integer -> Integer)
sign = option id (negate <$ char '-' <|> id <$ char '+')

-- | The rest of a number with a fraction, an exponent or both.
fractional :: Stream s m Char => Integer -> ParsecT s u m Double
fractional whole = fmap (read . (show whole ++)) ((++) <$> fraction <*> option "" power <|> power)
  where
    fraction = (:) <$> char '.' <*> (many1 digit <?> "fraction") <?> "fraction"
    power = ('e' :) . show <$> (oneOf "eE" *> sign <*> digits 10 digit) <?> "exponent"

-- * Characters, with Haskell's escapes

literal :: Stream s m Char => Char -> ParsecT s u m Char
literal quote = char '\\' *> escape <|> satisfy (\c -> c /= quote && c > '\026')

inString :: Stream s m Char => ParsecT s u m (Maybe Char)
inString = char '\\' *> (Nothing <$ (char '&' <|> many1 space *> char '\\') <|> Just <$> escape) <|> Just <$> literal '"'

escape :: Stream s m Char => ParsecT s u m Char
escape = choice [c <$ try (string name) | (name, c) <- names] <|> chr . fromInteger <$> code <?> "escape code"
  where
    code = digits 10 digit <|> char 'x' *> digits 16 hexDigit <|> char 'o' *> digits 8 octDigit
    names = ("\"", '"') : [(init (drop 2 (show c)), c) | c <- ['\0' .. '\31'] ++ "\\'\DEL"]
