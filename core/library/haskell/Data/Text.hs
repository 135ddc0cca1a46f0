-- | Strict text, packed in an array of characters.
module Data.Text (module Faultline.Text.Strict, module Data.Text) where

import Data.Bifunctor (bimap)
import qualified Data.List as List
import Faultline.Text.Strict (Text)
import Faultline.Text.Strict hiding (Text (..))
import qualified Faultline.Text.Strings as Strings
import Prelude hiding
  ( all, any, break, concat, concatMap, drop, dropWhile, elem, filter, foldl, foldl1, foldr, foldr1, head, init
  , last, length, lines, map, maximum, minimum, null, replicate, reverse, scanl, scanl1, scanr, scanr1, span
  , splitAt, tail, take, takeWhile, unlines, unwords, words, zip, zipWith
  )

maximum, minimum :: Text -> Char
maximum a = List.maximum (unpack a)
minimum a = List.minimum (unpack a)

reverse, copy, toUpper, toLower, toCaseFold, toTitle :: Text -> Text
reverse a = pack (List.reverse (unpack a))
copy a = pack (id (unpack a))
toUpper a = pack (Strings.toUpper (unpack a))
toLower a = pack (Strings.toLower (unpack a))
toCaseFold a = pack (Strings.toCaseFold (unpack a))
toTitle a = pack (Strings.toTitle (unpack a))

compareLength :: Text -> Int -> Ordering
compareLength a n = Strings.compareLength (unpack a) n

map :: (Char -> Char) -> Text -> Text
map f a = pack (List.map f (unpack a))

intersperse :: Char -> Text -> Text
intersperse c a = pack (List.intersperse c (unpack a))

transpose :: [Text] -> [Text]
transpose xs = fmap pack (List.transpose (fmap unpack xs))

justifyLeft, justifyRight, center :: Int -> Char -> Text -> Text
justifyLeft n c a = pack (Strings.justifyLeft n c (unpack a))
justifyRight n c a = pack (Strings.justifyRight n c (unpack a))
center n c a = pack (Strings.center n c (unpack a))

foldl, foldl' :: (a -> Char -> a) -> a -> Text -> a
foldl f x a = List.foldl f x (unpack a)
foldl' f x a = List.foldl' f x (unpack a)

foldr :: (Char -> a -> a) -> a -> Text -> a
foldr f x a = List.foldr f x (unpack a)

foldl1, foldl1', foldr1 :: (Char -> Char -> Char) -> Text -> Char
foldl1 f a = List.foldl1 f (unpack a)
foldl1' f a = List.foldl1' f (unpack a)
foldr1 f a = List.foldr1 f (unpack a)

concatMap :: (Char -> Text) -> Text -> Text
concatMap f a = pack (List.concatMap (unpack . f) (unpack a))

any, all :: (Char -> Bool) -> Text -> Bool
any f a = List.any f (unpack a)
all f a = List.all f (unpack a)

elem :: Char -> Text -> Bool
elem c a = List.elem c (unpack a)

scanl, scanr :: (Char -> Char -> Char) -> Char -> Text -> Text
scanl f c a = pack (List.scanl f c (unpack a))
scanr f c a = pack (List.scanr f c (unpack a))

scanl1, scanr1 :: (Char -> Char -> Char) -> Text -> Text
scanl1 f a = pack (List.scanl1 f (unpack a))
scanr1 f a = pack (List.scanr1 f (unpack a))

mapAccumL, mapAccumR :: (a -> Char -> (a, Char)) -> a -> Text -> (a, Text)
mapAccumL f x a = fmap pack (List.mapAccumL f x (unpack a))
mapAccumR f x a = fmap pack (List.mapAccumR f x (unpack a))

replicate :: Int -> Text -> Text
replicate n a = pack (Strings.repeated n (unpack a))

unfoldr :: (a -> Maybe (Char, a)) -> a -> Text
unfoldr f x = pack (List.unfoldr f x)

unfoldrN :: Int -> (a -> Maybe (Char, a)) -> a -> Text
unfoldrN n f x = pack (Strings.unfoldrN n f x)

filter :: (Char -> Bool) -> Text -> Text
filter f a = pack (List.filter f (unpack a))

partition :: (Char -> Bool) -> Text -> (Text, Text)
partition f a = bimap pack pack (List.partition f (unpack a))

breakOnEnd :: Text -> Text -> (Text, Text)
breakOnEnd a b = bimap pack pack (Strings.breakOnEnd (unpack a) (unpack b))

breakOnAll :: Text -> Text -> [(Text, Text)]
breakOnAll a b = fmap (bimap pack pack) (Strings.breakOnAll (unpack a) (unpack b))

group :: Text -> [Text]
group a = fmap pack (List.group (unpack a))

groupBy :: (Char -> Char -> Bool) -> Text -> [Text]
groupBy f a = fmap pack (List.groupBy f (unpack a))

chunksOf :: Int -> Text -> [Text]
chunksOf n a = fmap pack (Strings.chunksOf n (unpack a))

isInfixOf :: Text -> Text -> Bool
isInfixOf a b = List.isInfixOf (unpack a) (unpack b)

commonPrefixes :: Text -> Text -> Maybe (Text, Text, Text)
commonPrefixes a b = fmap (\(a, b, c) -> (pack a, pack b, pack c)) (Strings.commonPrefixes (unpack a) (unpack b))

find :: (Char -> Bool) -> Text -> Maybe Char
find f a = List.find f (unpack a)

zip :: Text -> Text -> [(Char, Char)]
zip a b = List.zip (unpack a) (unpack b)

zipWith :: (Char -> Char -> Char) -> Text -> Text -> Text
zipWith f a b = pack (List.zipWith f (unpack a) (unpack b))

findIndex :: (Char -> Bool) -> Text -> Maybe Int
findIndex f a = List.findIndex f (unpack a)
