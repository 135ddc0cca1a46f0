-- | The type of strict text, and the operations that work on its array and not on a string.
--
-- Invariant: every character is evaluated and is not a surrogate.
module Faultline.Text.Strict where

import Data.Char (isSpace)
import qualified Data.List as List
import Data.String (IsString (..))
import Faultline.Array.Slice
import Faultline.Array.Slots (writeSlot)
import Faultline.Base.Deep
import Faultline.Base.Format (PrintfArg (..), formatString)
import Faultline.Base.IsList (IsList (..))
import qualified Faultline.Text.Strings as Strings
import Prelude hiding
  ( break, concat, drop, dropWhile, head, init, last, length, lines, null, span, splitAt, tail, take, takeWhile
  , unlines, unwords, words
  )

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
pack string = Text (make (List.length string) (\slots -> fill slots 0 string))
  where
    fill _ !_ [] = pure ()
    fill slots position (c : rest) = do
      let !valid = Strings.scalar c
      writeSlot slots position valid
      fill slots (position + 1) rest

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
breakOn needle text = (splitAt $! before (required "breakOn" needle) text) text

required :: String -> Text -> Text
required caller needle = if null needle then Strings.emptyInput caller else needle

-- | How many characters come before a needle that is not empty.
before :: Text -> Text -> Int
before needle@(Text wanted) text@(Text characters) = from 0
  where
    !first = at wanted 0
    from !n
      | n == size characters || at characters n == first && needle `isPrefixOf` drop n text = n
      | otherwise = from (n + 1)

-- | Cuts out separators of one width, given how far away the next is.
pieces :: Int -> (Text -> Int) -> Text -> [Text]
pieces width next text = take n text : if n == length text then [] else pieces width next (drop (n + width) text)
  where
    !n = next text

splitOn :: Text -> Text -> [Text]
splitOn needle = pieces (length needle) (before (required "splitOn" needle))

split :: (Char -> Bool) -> Text -> [Text]
split delimits = pieces 1 (\(Text characters) -> leading (not . delimits) characters)

replace :: Text -> Text -> Text -> Text
replace needle replacement = intercalate replacement . splitOn (required "replace" needle)

count :: Text -> Text -> Int
count needle text = List.length (splitOn (required "count" needle) text) - 1

lines, words :: Text -> [Text]
lines text
  | null text = []
  | otherwise = split (== '\n') (if last text == '\n' then init text else text)
words = filter (not . null) . split isSpace

unlines, unwords :: [Text] -> Text
unlines texts = intercalate (singleton '\n') (texts ++ [empty])
unwords = intercalate (singleton ' ')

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
