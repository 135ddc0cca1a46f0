-- | Lazy text, which may be infinite.
module Data.Text.Lazy (Text, pack, unpack, module Data.Text.Lazy) where

import Data.Bifunctor (bimap, first)
import Data.Int (Int64)
import qualified Data.List as List
import Faultline.Text.Lazy
import qualified Faultline.Text.Strict as Strict
import qualified Faultline.Text.Strings as Strings
import Prelude hiding
  ( all, any, break, concat, concatMap, cycle, drop, dropWhile, elem, filter, foldl, foldl1, foldr, foldr1, head
  , init, iterate, last, length, lines, map, maximum, minimum, null, repeat, replicate, reverse, scanl, scanl1
  , scanr, scanr1, span, splitAt, tail, take, takeWhile, unlines, unwords, words, zip, zipWith
  )

empty :: Text
empty = Text ""

singleton :: Char -> Text
singleton c = pack [c]

fromStrict :: Strict.Text -> Text
fromStrict = Text . Strict.unpack

toStrict :: Text -> Strict.Text
toStrict = Strict.pack . unpack

fromChunks :: [Strict.Text] -> Text
fromChunks = concat . fmap fromStrict

toChunks :: Text -> [Strict.Text]
toChunks = fmap toStrict . chunksOf 4096

cons :: Char -> Text -> Text
cons c a = Text ((:) c (unpack a))

snoc :: Text -> Char -> Text
snoc a c = Text (Strings.snoc (unpack a) c)

append :: Text -> Text -> Text
append a b = Text ((List.++) (unpack a) (unpack b))

uncons :: Text -> Maybe (Char, Text)
uncons a = fmap (fmap Text) (List.uncons (unpack a))

unsnoc :: Text -> Maybe (Text, Char)
unsnoc a = fmap (first Text) (Strings.unsnoc (unpack a))

head, last, maximum, minimum :: Text -> Char
head a = List.head (unpack a)
last a = List.last (unpack a)
maximum a = List.maximum (unpack a)
minimum a = List.minimum (unpack a)

tail, init, reverse, copy, toUpper, toLower, toCaseFold, toTitle, strip, stripStart, stripEnd :: Text -> Text
tail a = Text (List.tail (unpack a))
init a = Text (List.init (unpack a))
reverse a = Text (List.reverse (unpack a))
copy a = Text (id (unpack a))
toUpper a = Text (Strings.toUpper (unpack a))
toLower a = Text (Strings.toLower (unpack a))
toCaseFold a = Text (Strings.toCaseFold (unpack a))
toTitle a = Text (Strings.toTitle (unpack a))
strip a = Text (Strings.strip (unpack a))
stripStart a = Text (Strings.stripStart (unpack a))
stripEnd a = Text (Strings.stripEnd (unpack a))

null :: Text -> Bool
null a = List.null (unpack a)

length :: Text -> Int64
length a = fromIntegral (List.length (unpack a))

compareLength :: Text -> Int64 -> Ordering
compareLength a n = Strings.compareLength (unpack a) (fromIntegral n)

index :: Text -> Int64 -> Char
index a n = Strings.index (unpack a) (fromIntegral n)

map :: (Char -> Char) -> Text -> Text
map f a = Text (List.map f (unpack a))

intercalate :: Text -> [Text] -> Text
intercalate a xs = Text (List.intercalate (unpack a) (fmap unpack xs))

intersperse :: Char -> Text -> Text
intersperse c a = Text (List.intersperse c (unpack a))

transpose :: [Text] -> [Text]
transpose xs = fmap Text (List.transpose (fmap unpack xs))

replace :: Text -> Text -> Text -> Text
replace a b c = Text (Strings.replace (unpack a) (unpack b) (unpack c))

justifyLeft, justifyRight, center :: Int64 -> Char -> Text -> Text
justifyLeft n c a = Text (Strings.justifyLeft (fromIntegral n) c (unpack a))
justifyRight n c a = Text (Strings.justifyRight (fromIntegral n) c (unpack a))
center n c a = Text (Strings.center (fromIntegral n) c (unpack a))

foldl, foldl' :: (a -> Char -> a) -> a -> Text -> a
foldl f x a = List.foldl f x (unpack a)
foldl' f x a = List.foldl' f x (unpack a)

foldr :: (Char -> a -> a) -> a -> Text -> a
foldr f x a = List.foldr f x (unpack a)

foldl1, foldl1', foldr1 :: (Char -> Char -> Char) -> Text -> Char
foldl1 f a = List.foldl1 f (unpack a)
foldl1' f a = List.foldl1' f (unpack a)
foldr1 f a = List.foldr1 f (unpack a)

concat, unlines, unwords :: [Text] -> Text
concat xs = Text (List.concat (fmap unpack xs))
unlines xs = Text (List.unlines (fmap unpack xs))
unwords xs = Text (List.unwords (fmap unpack xs))

concatMap :: (Char -> Text) -> Text -> Text
concatMap f a = Text (List.concatMap (unpack . f) (unpack a))

any, all :: (Char -> Bool) -> Text -> Bool
any f a = List.any f (unpack a)
all f a = List.all f (unpack a)

elem :: Char -> Text -> Bool
elem c a = List.elem c (unpack a)

scanl, scanr :: (Char -> Char -> Char) -> Char -> Text -> Text
scanl f c a = Text (List.scanl f c (unpack a))
scanr f c a = Text (List.scanr f c (unpack a))

scanl1, scanr1 :: (Char -> Char -> Char) -> Text -> Text
scanl1 f a = Text (List.scanl1 f (unpack a))
scanr1 f a = Text (List.scanr1 f (unpack a))

mapAccumL, mapAccumR :: (a -> Char -> (a, Char)) -> a -> Text -> (a, Text)
mapAccumL f x a = fmap Text (List.mapAccumL f x (unpack a))
mapAccumR f x a = fmap Text (List.mapAccumR f x (unpack a))

replicate, take, drop, takeEnd, dropEnd :: Int64 -> Text -> Text
replicate n a = Text (Strings.repeated (fromIntegral n) (unpack a))
take n a = Text (List.take (fromIntegral n) (unpack a))
drop n a = Text (List.drop (fromIntegral n) (unpack a))
takeEnd n a = Text (Strings.takeEnd (fromIntegral n) (unpack a))
dropEnd n a = Text (Strings.dropEnd (fromIntegral n) (unpack a))

unfoldr :: (a -> Maybe (Char, a)) -> a -> Text
unfoldr f x = Text (List.unfoldr f x)

unfoldrN :: Int64 -> (a -> Maybe (Char, a)) -> a -> Text
unfoldrN n f x = Text (Strings.unfoldrN (fromIntegral n) f x)

filter, takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround :: (Char -> Bool) -> Text -> Text
filter f a = Text (List.filter f (unpack a))
takeWhile f a = Text (List.takeWhile f (unpack a))
dropWhile f a = Text (List.dropWhile f (unpack a))
takeWhileEnd f a = Text (Strings.takeWhileEnd f (unpack a))
dropWhileEnd f a = Text (List.dropWhileEnd f (unpack a))
dropAround f a = Text (Strings.dropAround f (unpack a))

splitAt :: Int64 -> Text -> (Text, Text)
splitAt n a = bimap Text Text (List.splitAt (fromIntegral n) (unpack a))

span, break, partition :: (Char -> Bool) -> Text -> (Text, Text)
span f a = bimap Text Text (List.span f (unpack a))
break f a = bimap Text Text (List.break f (unpack a))
partition f a = bimap Text Text (List.partition f (unpack a))

breakOn, breakOnEnd :: Text -> Text -> (Text, Text)
breakOn a b = bimap Text Text (Strings.breakOn (unpack a) (unpack b))
breakOnEnd a b = bimap Text Text (Strings.breakOnEnd (unpack a) (unpack b))

breakOnAll :: Text -> Text -> [(Text, Text)]
breakOnAll a b = fmap (bimap Text Text) (Strings.breakOnAll (unpack a) (unpack b))

group, inits, tails, lines, words :: Text -> [Text]
group a = fmap Text (List.group (unpack a))
inits a = fmap Text (List.inits (unpack a))
tails a = fmap Text (List.tails (unpack a))
lines a = fmap Text (List.lines (unpack a))
words a = fmap Text (List.words (unpack a))

groupBy :: (Char -> Char -> Bool) -> Text -> [Text]
groupBy f a = fmap Text (List.groupBy f (unpack a))

splitOn :: Text -> Text -> [Text]
splitOn a b = fmap Text (Strings.splitOn (unpack a) (unpack b))

split :: (Char -> Bool) -> Text -> [Text]
split f a = fmap Text (Strings.split f (unpack a))

chunksOf :: Int64 -> Text -> [Text]
chunksOf n a = fmap Text (Strings.chunksOf (fromIntegral n) (unpack a))

isPrefixOf, isSuffixOf, isInfixOf :: Text -> Text -> Bool
isPrefixOf a b = List.isPrefixOf (unpack a) (unpack b)
isSuffixOf a b = List.isSuffixOf (unpack a) (unpack b)
isInfixOf a b = List.isInfixOf (unpack a) (unpack b)

stripPrefix, stripSuffix :: Text -> Text -> Maybe Text
stripPrefix a b = fmap Text (List.stripPrefix (unpack a) (unpack b))
stripSuffix a b = fmap Text (Strings.stripSuffix (unpack a) (unpack b))

commonPrefixes :: Text -> Text -> Maybe (Text, Text, Text)
commonPrefixes a b = fmap (\(a, b, c) -> (Text a, Text b, Text c)) (Strings.commonPrefixes (unpack a) (unpack b))

find :: (Char -> Bool) -> Text -> Maybe Char
find f a = List.find f (unpack a)

count :: Text -> Text -> Int64
count a b = fromIntegral (Strings.count (unpack a) (unpack b))

zip :: Text -> Text -> [(Char, Char)]
zip a b = List.zip (unpack a) (unpack b)

zipWith :: (Char -> Char -> Char) -> Text -> Text -> Text
zipWith f a b = Text (List.zipWith f (unpack a) (unpack b))

repeat :: Char -> Text
repeat c = Text (List.repeat c)

cycle :: Text -> Text
cycle a = Text (List.cycle (unpack a))

iterate :: (Char -> Char) -> Char -> Text
iterate f c = Text (List.iterate f c)
