{-# LANGUAGE UndecidableInstances #-}

-- | Parsers of text that always backtrack. When more input arrives, parsing starts again from the beginning.
module Data.Attoparsec.Text
  ( Parser, IResult (..), Result, parse, feed, parseOnly, maybeResult, eitherResult
  , try, (<?>), endOfInput, atEnd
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

-- | The flag says that no more input will come.
newtype Parser a = Parser {run :: Bool -> Text -> Step a}

data Step a = Parsed a Text | Refused String Text | Starved

data IResult i r = Fail i [String] String | Partial (i -> IResult i r) | Done i r deriving (Functor)

type Result = IResult Text

instance (Show i, Show r) => Show (IResult i r) where
  showsPrec precedence result = showParen (precedence > 10) $ showString $ unwords $ case result of
    Fail rest contexts message -> ["Fail", showsPrec 11 rest "", show contexts, show message]
    Partial _ -> ["Partial", "_"]
    Done rest x -> ["Done", showsPrec 11 rest "", showsPrec 11 x ""]

-- | Waits for more input while the first function says that it could change the reader's answer.
reading :: (Text -> Bool) -> Read.Reader a -> Parser a
reading undecided reader = Parser $ \complete text ->
  if not complete && undecided text then Starved else either (`Refused` text) (uncurry Parsed) (reader text)

instance Functor Parser where
  fmap = liftM

instance Applicative Parser where
  pure x = Parser (\_ -> Parsed x)
  (<*>) = ap

instance Monad Parser where
  parser >>= next = Parser $ \complete text -> case run parser complete text of
    Parsed x rest -> run (next x) complete rest
    Refused message rest -> Refused message rest
    Starved -> Starved

instance MonadFail Parser where
  fail message = Parser (\_ -> Refused ("Failed reading: " ++ message))

instance Alternative Parser where
  empty = fail "empty"
  first <|> second = Parser $ \complete text -> case run first complete text of
    Refused _ _ -> run second complete text
    other -> other

instance MonadPlus Parser

instance SameType a Text => IsString (Parser a) where
  fromString = primCoerce . string . Text.pack

parseOnly :: Parser a -> Text -> Either String a
parseOnly parser text = eitherResult (settle parser True text)

parse :: Parser a -> Text -> Result a
parse parser = settle parser False

settle :: Parser a -> Bool -> Text -> Result a
settle parser complete text = case run parser complete text of
  Parsed x rest -> Done rest x
  Refused message rest -> Fail rest [] message
  Starved -> Partial (\more -> settle parser (Text.null more) (text <> more))

feed :: Monoid i => IResult i r -> i -> IResult i r
feed (Fail rest contexts message) more = Fail (rest <> more) contexts message
feed (Partial continue) more = continue more
feed (Done rest x) more = Done (rest <> more) x

maybeResult :: Result a -> Maybe a
maybeResult = either (const Nothing) Just . eitherResult

eitherResult :: Result a -> Either String a
eitherResult (Fail _ _ message) = Left message
eitherResult (Partial _) = Left "Result: incomplete input"
eitherResult (Done _ x) = Right x

try, lookAhead :: Parser a -> Parser a
try = id
lookAhead parser = Parser $ \complete text -> case run parser complete text of
  Parsed x _ -> Parsed x text
  other -> other

(<?>) :: Parser a -> String -> Parser a
parser <?> name = Parser $ \complete text -> case run parser complete text of
  Refused message rest -> Refused (name ++ ": " ++ message) rest
  other -> other

atEnd :: Parser Bool
atEnd = null <$> peekChar

endOfInput, skipSpace, endOfLine :: Parser ()
endOfInput = reading Text.null (\text -> if Text.null text then Right ((), text) else Left "endOfInput")
skipSpace = skipWhile isSpace
endOfLine = void (char '\n') <|> void (string (Text.pack "\r\n"))

-- * Characters

anyChar, peekChar', digit, letter, space :: Parser Char
anyChar = reading Text.null (maybe (Left "not enough input") Right . Text.uncons)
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
take n = reading short (\text -> if short text then Left "not enough input" else Right (Text.splitAt n text))
  where
    short text = Text.length text < n

string, asciiCI :: Text -> Parser Text
string wanted = reading begun (maybe (Left "string") (\rest -> Right (wanted, rest)) . Text.stripPrefix wanted)
  where
    begun text = text /= wanted && text `Text.isPrefixOf` wanted
asciiCI wanted = mfilter (\found -> Text.toLower found == Text.toLower wanted) (take (Text.length wanted))

takeWhile, takeWhile1, takeTill :: (Char -> Bool) -> Parser Text
takeWhile wanted = reading (Text.all wanted) (Right . Text.span wanted)
takeWhile1 wanted = peekChar' >>= \c -> if wanted c then takeWhile wanted else fail "takeWhile1"
takeTill stop = takeWhile (not . stop)

takeText :: Parser Text
takeText = takeWhile (const True)

-- * Numbers

decimal, hexadecimal :: Integral a => Parser a
decimal = takeWhile1 isDigit >>= either fail (pure . fst) . Read.decimal
hexadecimal = takeWhile1 isHexDigit >>= either fail (pure . fst) . Read.hexadecimal

signed :: Num a => Parser a -> Parser a
signed unsigned = negate <$> (char '-' *> unsigned) <|> char '+' *> unsigned <|> unsigned

rational :: Fractional a => Parser a
rational = reading (Text.all (inClass "-+.eE0-9")) Read.rational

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
