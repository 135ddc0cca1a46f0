{-# LANGUAGE NoImplicitPrelude #-}

-- | The lexemes that 'Read' works on.
--
-- Invariant: a scanner gives at most one result, the longest.
module Faultline.Base.Lex
  ( ReadS, Numeral (..), lex, scanNumeral, scanDigits, scanCharLiteral, scanStringLiteral, readLitChar, consumed
  ) where

import Faultline.Base.Char
import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.Enum
import Faultline.Base.Foldable
import Faultline.Base.List
import Faultline.Base.Number
import Faultline.Base.Show

type ReadS a = String -> [(a, String)]

data Numeral
  = Whole Integer
  | -- | Digits, and the power of ten that scales them.
    Scaled Integer Integer

lex :: ReadS String
lex input = case dropWhile isSpace input of
  [] -> [("", "")]
  text@(c : rest)
    | c `elem` "()[]{},;`" -> [([c], rest)]
    | c == '\'' -> consumed scanCharLiteral text
    | c == '"' -> consumed scanStringLiteral text
    | isDigit c -> consumed scanNumeral text
    | isAlpha c || c == '_' -> [span (\x -> isAlphaNum x || x == '_' || x == '\'') text]
    | isOperator c -> [span isOperator text]
    | otherwise -> []

isOperator :: Char -> Bool
isOperator c
  | isAscii c = c `elem` "!#$%&*+-./:<=>?@\\^|~"
  | otherwise = categoryBetween 11 12 c || categoryBetween 17 21 c

-- | The text that a scanner takes, in place of its value.
consumed :: ReadS a -> ReadS String
consumed scanner text = [(take (length text - length rest) text, rest) | (_, rest) <- scanner text]

-- * Numbers

scanNumeral :: ReadS Numeral
scanNumeral ('0' : marker : rest@(c : _))
  | marker `elem` "xX" && isHexDigit c = [(Whole n, after) | (n, after) <- scanDigits 16 rest]
  | marker `elem` "oO" && isOctDigit c = [(Whole n, after) | (n, after) <- scanDigits 8 rest]
scanNumeral text = [scanFraction whole rest | (whole, rest) <- scanDigits 10 text]

scanFraction :: Integer -> String -> (Numeral, String)
scanFraction whole ('.' : text@(c : _)) | isDigit c = case span isDigit text of
  (digits, rest) ->
    let scaled power = Scaled (appendDigits 10 whole digits) (power - toInteger (length digits))
     in case scanExponent rest of
          (power, after) : _ -> (scaled power, after)
          [] -> (scaled 0, rest)
scanFraction whole rest = case scanExponent rest of
  (power, after) : _ -> (Scaled whole power, after)
  [] -> (Whole whole, rest)

scanExponent :: ReadS Integer
scanExponent (marker : text) | marker == 'e' || marker == 'E' = case text of
  '-' : rest -> [(negate power, after) | (power, after) <- scanDigits 10 rest]
  '+' : rest -> scanDigits 10 rest
  _ -> scanDigits 10 text
scanExponent _ = []

-- | One or more digits in a base up to 16.
scanDigits :: Int -> ReadS Integer
scanDigits base text = case span (\c -> isHexDigit c && digitValue c < base) text of
  ([], _) -> []
  (digits, rest) -> [(appendDigits (toInteger base) 0 digits, rest)]

appendDigits :: Integer -> Integer -> String -> Integer
appendDigits _ !total [] = total
appendDigits base !total (c : rest) = appendDigits base (total * base + toInteger (digitValue c)) rest

-- * Characters and strings

scanCharLiteral :: ReadS Char
scanCharLiteral ('\'' : text@(first : _)) | first /= '\'' = [(c, rest) | (c, '\'' : rest) <- scanCharacter text]
scanCharLiteral _ = []

scanStringLiteral :: ReadS String
scanStringLiteral ('"' : body) = go [] body
  where
    go done ('"' : rest) = [(reverse done, rest)]
    go done ('\\' : '&' : rest) = go done rest
    go done ('\\' : c : gap) | isSpace c = case dropWhile isSpace gap of
      '\\' : rest -> go done rest
      _ -> []
    go done text = case scanCharacter text of
      (c, rest) : _ -> go (c : done) rest
      [] -> []
scanStringLiteral _ = []

readLitChar :: ReadS Char
readLitChar text = [(c, skipEmptyEscapes rest) | (c, rest) <- scanCharacter text]
  where
    skipEmptyEscapes ('\\' : '&' : rest) = skipEmptyEscapes rest
    skipEmptyEscapes rest = rest

scanCharacter :: ReadS Char
scanCharacter ('\\' : rest) = scanEscape rest
scanCharacter (c : rest) = [(c, rest)]
scanCharacter [] = []

scanEscape :: ReadS Char
scanEscape [] = []
scanEscape ('^' : c : rest) | between '@' '_' c = [(chr (ord c - ord '@'), rest)]
scanEscape text@(c : rest)
  | c `elem` "\\\"'" = [(c, rest)]
  | c `elem` "xX" = codePoint 16 rest
  | c `elem` "oO" = codePoint 8 rest
  | isDigit c = codePoint 10 text
  | otherwise = take 1 (concatMap named namedEscapes)
  where
    named (name, meaning) = [(meaning, after) | (found, after) <- [splitAt (length name) text], found == name]
    codePoint base digits =
      [(chr (fromInteger code), after) | (code, after) <- scanDigits base digits, code <= 0x10FFFF]

-- | @SOH@ comes before @SO@, so the first match is the longest.
namedEscapes :: [(String, Char)]
namedEscapes = ("DEL", '\DEL') : zip (map (: []) letterEscapes) ['\a' ..] ++ zip controlNames ['\0' ..]
