{-# LANGUAGE OverloadedStrings #-}

import Data.Char
import qualified Data.Text as T
import qualified Data.Text.IO as T
import qualified Data.Text.Lazy as L
import Data.Text.Read
import Text.Printf
import Control.Exception

-- | Prints a value, or the first line of what it throws.
attempt :: Show a => a -> IO ()
attempt x = (evaluate (length (show x)) >> print x) `catch` \e -> putStrLn ("threw " ++ takeWhile (/= '\n') (show (e :: SomeException)))

main :: IO ()
main = do
  let t = T.drop 1 "# the Stra\223e, o'NEIL  x-ray\n" :: T.Text
  print (t, T.length t, T.strip t, T.words t, T.lines t)
  print (T.toUpper t, T.toTitle t, T.toCaseFold t, T.reverse t)
  print (T.splitOn ", " t, T.split (== ' ') t, T.chunksOf 7 t, T.chunksOf 0 t, T.splitOn "a" "", T.replace "e" "EE" t, T.count "aa" "aaaaa")
  print (T.breakOn "e" t, T.breakOnEnd "e" t, T.breakOnAll "::" "a::b::c", T.span isSpace t, T.partition isUpper t, T.commonPrefixes "abc" "abd")
  print (T.takeEnd 3 t, T.dropEnd 99 t, T.takeWhileEnd (/= '-') t, T.dropAround (not . isLetter) t, T.stripSuffix "ray\n" t, T.unsnoc "ab")
  print (T.center 6 '*' "abc", T.justifyRight 5 '.' "ab", T.justifyLeft 1 '.' "ab", T.replicate 2 "ab", T.intercalate "," ["a", "b"], T.transpose ["abc", "d"])
  print (T.group "aabccc", T.tails "ab", T.zip "ab" "xyz", T.mapAccumL (\n c -> (n + 1, chr (ord c + n))) 0 "aaa", T.scanl max 'b' "acb", T.pack "\xD800")
  print ("Stra" `T.isInfixOf` t, T.findIndex isUpper t, T.index t 2, T.compareLength t 3, compare t "a", read "\"x\"" :: T.Text)
  attempt (T.tail "")
  attempt (T.last "")
  attempt (T.head "")
  attempt (T.index t 99)
  attempt (T.splitOn "" t)
  attempt (T.null (T.pack ('a' : error "strict")))
  print (decimal "12ab" :: Either String (Int, T.Text), signed decimal "-x" :: Either String (Int, T.Text), hexadecimal "0xfFg" :: Either String (Int, T.Text))
  print (map double ["3.25e1x", "-3.", "1e", ".5"])
  print (L.take 5 (L.cycle "ab"), L.toStrict (L.toUpper (L.fromStrict t)), L.length "abc", L.splitOn "," "a,b")
  T.putStrLn (T.unwords ["a" <> "b", T.cons 'c' (T.snoc "d" 'e')])
  printf "%5s|\n" (T.pack "ab")
  let samples = map T.pack (concatMap (\n -> sequence (replicate n "a \n")) [0 .. 3])
  print [(T.lines s, T.words s, T.splitOn "a " s, T.breakOn "aa" s, T.replace "aa" "b" s) | s <- samples]
  print (T.unlines [], T.unwords [], T.unlines ["", "a"], T.unwords ["", "a", ""], T.toLower "\304A")
