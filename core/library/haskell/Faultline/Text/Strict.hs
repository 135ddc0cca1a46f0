-- | The type of strict text, and the operations that need not walk all of it.
--
-- Invariant: every character is evaluated and is not a surrogate.
module Faultline.Text.Strict where

import Data.Char (isSpace)
import qualified Data.List as List
import Data.String (IsString (..))
import Faultline.Array.Slice
import Faultline.Base.Deep
import Faultline.Base.Format (PrintfArg (..), formatString)
import Faultline.Base.IsList (IsList (..))
import qualified Faultline.Text.Strings as Strings
import Prelude hiding
  (break, concat, drop, dropWhile, head, init, last, length, null, span, splitAt, tail, take, takeWhile)

newtype Text = Text (Vector Char) deriving (Eq, Ord)

instance Show Text where
  showsPrec _ = shows . unpack

instance Read Text where
  readsPrec precedence input = [(pack text, rest) | (text, rest) <- readsPrec precedence input]

instance Semigroup Text where
  (<>) = append

instance Monoid Text where
  mempty = empty
  mconcat = concat

instance IsString Text where
  fromString = pack

instance NFData Text

instance IsList Text Char where
  fromList = pack
  toList = unpack

instance PrintfArg Text where
  formatArg = formatString . unpack

pack :: String -> Text
pack = Text . listed . evaluated
  where
    evaluated [] = []
    evaluated (c : rest) = let !valid = Strings.scalar c in valid : evaluated rest

unpack :: Text -> String
unpack (Text characters) = elements characters

empty :: Text
empty = pack ""

singleton :: Char -> Text
singleton c = pack [c]

cons :: Char -> Text -> Text
cons = append . singleton

snoc :: Text -> Char -> Text
snoc text = append text . singleton

append :: Text -> Text -> Text
append (Text a) (Text b) = Text (a <> b)

concat :: [Text] -> Text
concat texts = Text (joined [characters | Text characters <- texts])

intercalate :: Text -> [Text] -> Text
intercalate separator = concat . List.intersperse separator

null :: Text -> Bool
null text = length text == 0

length :: Text -> Int
length (Text characters) = size characters

index :: Text -> Int -> Char
index text@(Text characters) position
  | position >= 0 && position < size characters = at characters position
  | otherwise = Strings.index (unpack text) position

uncons :: Text -> Maybe (Char, Text)
uncons text = if null text then Nothing else Just (index text 0, drop 1 text)

unsnoc :: Text -> Maybe (Text, Char)
unsnoc text = if null text then Nothing else Just (dropEnd 1 text, index text (length text - 1))

head, last :: Text -> Char
head = maybe (error "Data.Text.Internal.Fusion.Common.head: Empty stream") fst . uncons
last = maybe (Strings.emptyInput "last") snd . unsnoc

tail, init :: Text -> Text
tail = maybe (Strings.emptyInput "tail") snd . uncons
init = maybe (Strings.emptyInput "init") fst . unsnoc

take, drop, takeEnd, dropEnd :: Int -> Text -> Text
take n (Text characters) = Text (front n characters)
drop n (Text characters) = Text (back n characters)
takeEnd n text = drop (length text - max 0 n) text
dropEnd n text = take (length text - max 0 n) text

splitAt :: Int -> Text -> (Text, Text)
splitAt n text = (take n text, drop n text)

takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround :: (Char -> Bool) -> Text -> Text
takeWhile holds = fst . span holds
dropWhile holds = snd . span holds
takeWhileEnd holds text@(Text characters) = takeEnd (trailing holds characters) text
dropWhileEnd holds text@(Text characters) = dropEnd (trailing holds characters) text
dropAround holds = dropWhile holds . dropWhileEnd holds

span, break :: (Char -> Bool) -> Text -> (Text, Text)
span holds text@(Text characters) = (splitAt $! leading holds characters) text
break stop = span (not . stop)

breakOn :: Text -> Text -> (Text, Text)
breakOn needle text = splitAt (List.length (fst (Strings.breakOn (unpack needle) (unpack text)))) text

strip, stripStart, stripEnd :: Text -> Text
strip = dropAround isSpace
stripStart = dropWhile isSpace
stripEnd = dropWhileEnd isSpace

isPrefixOf, isSuffixOf :: Text -> Text -> Bool
isPrefixOf prefix text = prefix == take (length prefix) text
isSuffixOf suffix text = suffix == takeEnd (length suffix) text

stripPrefix, stripSuffix :: Text -> Text -> Maybe Text
stripPrefix prefix text = if prefix `isPrefixOf` text then Just (drop (length prefix) text) else Nothing
stripSuffix suffix text = if suffix `isSuffixOf` text then Just (dropEnd (length suffix) text) else Nothing

inits, tails :: Text -> [Text]
inits text = map (`take` text) [0 .. length text]
tails text = map (`drop` text) [0 .. length text]
