-- | The operations on text that lists lack, written once on strings for strict and lazy text alike.
module Faultline.Text.Strings where

import qualified Data.Char as Char
import Data.List

-- | A text holds no surrogate code point.
scalar :: Char -> Char
scalar c = if c >= '\xD800' && c <= '\xDFFF' then '\xFFFD' else c

emptyInput :: String -> a
emptyInput caller = error ("Data.Text." ++ caller ++ ": empty input")

nonEmpty :: String -> String -> String
nonEmpty caller text = if null text then emptyInput caller else text

toUpper, toLower, toCaseFold, toTitle :: String -> String
toUpper = concatMap (map Char.toUpper . spelledOut)
toLower = foldr (\c rest -> if c == '\x130' then "i\x307" ++ rest else Char.toLower c : rest) []
toCaseFold = toLower . toUpper
toTitle = word
  where
    word [] = []
    word (c : rest)
      | Char.isLetter c, first : others <- spelledOut c = Char.toTitle first : others ++ remainder rest
      | otherwise = c : word rest
    remainder text = let (letters, rest) = break Char.isSpace text in toLower letters ++ word rest

-- | The Latin letters whose capital is more than one character.
spelledOut :: Char -> String
spelledOut c
  | c == '\xDF' = "ss"
  | c >= '\xFB00' && c <= '\xFB06' = ["ff", "fi", "fl", "ffi", "ffl", "st", "st"] !! (Char.ord c - 0xFB00)
  | otherwise = [c]

justifyLeft, justifyRight, center :: Int -> Char -> String -> String
justifyLeft width filler text = text ++ replicate (width - length text) filler
justifyRight width filler text = replicate (width - length text) filler ++ text
center width filler text = justifyRight width filler (text ++ replicate ((width - length text) `div` 2) filler)

repeated :: Int -> String -> String
repeated times = concat . replicate times

unfoldrN :: Int -> (a -> Maybe (Char, a)) -> a -> String
unfoldrN limit f = take limit . unfoldr f

snoc :: String -> Char -> String
snoc text c = text ++ [c]

unsnoc :: String -> Maybe (String, Char)
unsnoc text = if null text then Nothing else Just (init text, last text)

compareLength :: String -> Int -> Ordering
compareLength text n = compare (length (take (n + 1) text)) n

index :: String -> Int -> Char
index text position
  | position < 0 = error "Data.Text.Internal.Fusion.Common.index: Negative index"
  | c : _ <- drop position text = c
  | otherwise = error "Data.Text.Internal.Fusion.Common.index: Index too large"

takeEnd, dropEnd :: Int -> String -> String
takeEnd n = reverse . take n . reverse
dropEnd n text = zipWith const text (drop n text)

takeWhileEnd, dropAround :: (Char -> Bool) -> String -> String
takeWhileEnd holds = reverse . takeWhile holds . reverse
dropAround holds = dropWhileEnd holds . dropWhile holds

strip, stripStart, stripEnd :: String -> String
strip = dropAround Char.isSpace
stripStart = dropWhile Char.isSpace
stripEnd = dropWhileEnd Char.isSpace

stripSuffix :: String -> String -> Maybe String
stripSuffix suffix = fmap reverse . stripPrefix (reverse suffix) . reverse

commonPrefixes :: String -> String -> Maybe (String, String, String)
commonPrefixes a b = if shared == 0 then Nothing else Just (take shared a, drop shared a, drop shared b)
  where
    shared = length (takeWhile id (zipWith (==) a b))

breakOn, breakOnEnd :: String -> String -> (String, String)
breakOn needle = nonEmpty "breakOn" needle `seq` search
  where
    search text@(c : rest) | not (needle `isPrefixOf` text) = let (before, after) = search rest in (c : before, after)
    search text = ([], text)
breakOnEnd needle text =
  let (after, before) = breakOn (reverse needle) (reverse text) in (reverse before, reverse after)

breakOnAll :: String -> String -> [(String, String)]
breakOnAll needle text = [splitAt (end - length needle) text | end <- tail (scanl past 0 (init pieces))]
  where
    pieces = splitOn (nonEmpty "breakOnAll" needle) text
    past position piece = position + length piece + length needle

splitOn :: String -> String -> [String]
splitOn needle text =
  nonEmpty "splitOn" needle `seq` before : if null after then [] else splitOn needle (drop (length needle) after)
  where
    (before, after) = breakOn needle text

split :: (Char -> Bool) -> String -> [String]
split delimits text =
  let (first, rest) = break delimits text in first : if null rest then [] else split delimits (tail rest)

chunksOf :: Int -> String -> [String]
chunksOf width = takeWhile (not . null) . map (take width) . iterate (drop width)

replace :: String -> String -> String -> String
replace needle replacement = intercalate replacement . splitOn (nonEmpty "replace" needle)

count :: String -> String -> Int
count needle text = length (splitOn (nonEmpty "count" needle) text) - 1
