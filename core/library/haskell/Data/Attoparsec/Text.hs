{-# LANGUAGE UndecidableInstances #-}

-- | Parsers of text that always backtrack. The input is given whole, never in parts.
module Data.Attoparsec.Text
  ( Parser, parseOnly, try, (<?>), endOfInput, atEnd
  , satisfy, char, anyChar, notChar, peekChar, peekChar', skip, digit, letter, space, inClass, notInClass
  , string, asciiCI, take, takeWhile, takeWhile1, takeTill, takeText, skipWhile, skipSpace, endOfLine, isEndOfLine
  , decimal, hexadecimal, signed, double, rational
  , choice, count, option, many', many1, many1', manyTill, sepBy, sepBy1, skipMany, skipMany1, eitherP, lookAhead
  ) where

import Control.Applicative
import Control.Monad
import Data.Char
import Data.Foldable (asum)
import Data.String (IsString (..))
import Data.Text (Text)
import qualified Data.Text as Text
import qualified Data.Text.Read as Read
import Faultline.Base.Core (SameType)
import Faultline.Primitive (primCoerce)
import Prelude hiding (take, takeWhile)

infix 0 <?>

newtype Parser a = Parser {run :: Read.Reader a}

instance Functor Parser where
  fmap = liftM

instance Applicative Parser where
  pure x = Parser (\text -> Right (x, text))
  (<*>) = ap

instance Monad Parser where
  parser >>= next = Parser (\text -> run parser text >>= \(x, rest) -> run (next x) rest)

instance MonadFail Parser where
  fail message = Parser (\_ -> Left ("Failed reading: " ++ message))

instance Alternative Parser where
  empty = fail "empty"
  first <|> second = Parser (\text -> either (\_ -> run second text) Right (run first text))

instance MonadPlus Parser

instance SameType a Text => IsString (Parser a) where
  fromString = primCoerce . string . Text.pack

parseOnly :: Parser a -> Text -> Either String a
parseOnly parser = fmap fst . run parser

try, lookAhead :: Parser a -> Parser a
try = id
lookAhead parser = Parser (\text -> fmap (\(x, _) -> (x, text)) (run parser text))

(<?>) :: Parser a -> String -> Parser a
parser <?> name = Parser (either (\message -> Left (name ++ ": " ++ message)) Right . run parser)

atEnd :: Parser Bool
atEnd = Text.null <$> lookAhead takeText

endOfInput, skipSpace, endOfLine :: Parser ()
endOfInput = Parser (\text -> if Text.null text then Right ((), text) else Left "endOfInput")
skipSpace = skipWhile isSpace
endOfLine = void (char '\n') <|> void (string (Text.pack "\r\n"))

-- * Characters

anyChar, peekChar', digit, letter, space :: Parser Char
anyChar = Parser (maybe (Left "not enough input") Right . Text.uncons)
peekChar' = lookAhead anyChar
digit = satisfy isDigit <?> "digit"
letter = satisfy isAlpha <?> "letter"
space = satisfy isSpace <?> "space"

satisfy :: (Char -> Bool) -> Parser Char
satisfy wanted = anyChar >>= \c -> if wanted c then pure c else fail "satisfy"

char, notChar :: Char -> Parser Char
char c = satisfy (== c) <?> show c
notChar c = satisfy (/= c) <?> "not " ++ show c

peekChar :: Parser (Maybe Char)
peekChar = optional peekChar'

skip, skipWhile :: (Char -> Bool) -> Parser ()
skip = void . satisfy
skipWhile = void . takeWhile

-- | A class lists characters and ranges such as @a-z@.
inClass, notInClass :: String -> Char -> Bool
inClass (low : '-' : high : rest) c = low <= c && c <= high || inClass rest c
inClass (single : rest) c = single == c || inClass rest c
inClass [] _ = False
notInClass members = not . inClass members

isEndOfLine :: Char -> Bool
isEndOfLine c = c == '\n' || c == '\r'

-- * Stretches of text

take :: Int -> Parser Text
take n = Parser (\text -> if Text.length text < n then Left "not enough input" else Right (Text.splitAt n text))

string, asciiCI :: Text -> Parser Text
string wanted = Parser (maybe (Left "string") (\rest -> Right (wanted, rest)) . Text.stripPrefix wanted)
asciiCI wanted = mfilter (\found -> Text.toLower found == Text.toLower wanted) (take (Text.length wanted))

takeWhile, takeWhile1, takeTill :: (Char -> Bool) -> Parser Text
takeWhile wanted = Parser (Right . Text.span wanted)
takeWhile1 wanted = peekChar' >>= \c -> if wanted c then takeWhile wanted else fail "takeWhile1"
takeTill stop = takeWhile (not . stop)

takeText :: Parser Text
takeText = Parser (\text -> Right (text, Text.empty))

-- * Numbers

decimal, hexadecimal :: Integral a => Parser a
decimal = Parser Read.decimal
hexadecimal = takeWhile1 isHexDigit >>= either fail (pure . fst) . Read.hexadecimal

signed :: Num a => Parser a -> Parser a
signed = Parser . Read.signed . run

rational :: Fractional a => Parser a
rational = Parser Read.rational

double :: Parser Double
double = rational

-- * Combinators

choice :: Alternative f => [f a] -> f a
choice = asum

count :: Monad m => Int -> m a -> m [a]
count = replicateM

option :: Alternative f => a -> f a -> f a
option fallback parser = parser <|> pure fallback

many', many1, many1' :: Alternative f => f a -> f [a]
many' = many
many1 = some
many1' = some

manyTill, sepBy, sepBy1 :: Alternative f => f a -> f mark -> f [a]
manyTill parser end = [] <$ end <|> liftA2 (:) parser (manyTill parser end)
sepBy parser = option [] . sepBy1 parser
sepBy1 parser mark = liftA2 (:) parser (many (mark *> parser))

skipMany, skipMany1 :: Alternative f => f a -> f ()
skipMany = void . many
skipMany1 = void . some

eitherP :: Alternative f => f a -> f b -> f (Either a b)
eitherP left right = Left <$> left <|> Right <$> right
