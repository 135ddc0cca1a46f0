{-# LANGUAGE NoImplicitPrelude #-}

-- | The character tests that showing, reading and splitting text need.
--
-- Invariant: ASCII is decided without looking up a category.
module Faultline.Base.Char where

import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.Enum
import Faultline.Base.Number
import Faultline.Primitive

between :: Char -> Char -> Char -> Bool
between low high c = primCharLessOrEqual low c && primCharLessOrEqual c high

-- | Whether the character's place in @GeneralCategory@ is within the two given.
categoryBetween :: Int -> Int -> Char -> Bool
categoryBetween low high c = let !category = primCharCategory c in low <= category && category <= high

isAscii, isAsciiLower, isAsciiUpper, isDigit, isOctDigit, isHexDigit :: Char -> Bool
isAscii c = c < '\128'
isAsciiLower c = between 'a' 'z' c
isAsciiUpper c = between 'A' 'Z' c
isDigit c = between '0' '9' c
isOctDigit c = between '0' '7' c
isHexDigit c = isDigit c || between 'a' 'f' c || between 'A' 'F' c

isSpace, isAlpha, isAlphaNum :: Char -> Bool
isSpace c = if isAscii c then c == ' ' || between '\t' '\r' c else categoryBetween 22 22 c
isAlpha c = if isAscii c then isAsciiLower c || isAsciiUpper c else categoryBetween 0 4 c
isAlphaNum c = if isAscii c then isAsciiLower c || isAsciiUpper c || isDigit c else isAlpha c || categoryBetween 8 10 c

-- | The value of a hexadecimal digit.
digitValue :: Char -> Int
digitValue c
  | c <= '9' = ord c - ord '0'
  | c <= 'F' = ord c - ord 'A' + 10
  | otherwise = ord c - ord 'a' + 10

intToDigit :: Int -> Char
intToDigit n
  | n < 0 || n > 15 = error ("Char.intToDigit: not a digit " ++ decimal n)
  | n < 10 = primIntToChar (ord '0' + n)
  | otherwise = primIntToChar (ord 'a' + n - 10)
