{-# LANGUAGE NoImplicitPrelude #-}

-- | Values as text, in GHC's format.
module Faultline.Base.Show where

import Faultline.Base.Char
import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.Enum
import Faultline.Base.Floating
import Faultline.Base.List
import Faultline.Base.Number
import Faultline.Primitive

type ShowS = String -> String

class Show a where
  showsPrec :: Int -> a -> ShowS
  show :: a -> String
  showList :: [a] -> ShowS
  showsPrec _ x after = show x ++ after
  show x = showsPrec 0 x []
  showList = showListWith shows
  {-# MINIMAL showsPrec | show #-}

shows :: Show a => a -> ShowS
shows x after = showsPrec 0 x after

showChar :: Char -> ShowS
showChar c after = c : after

showString :: String -> ShowS
showString text after = text ++ after

showParen :: Bool -> ShowS -> ShowS
showParen needed inside after = if needed then '(' : inside (')' : after) else inside after

showListWith :: (a -> ShowS) -> [a] -> ShowS
showListWith _ [] after = '[' : ']' : after
showListWith showItem items after = '[' : showSeparated "," showItem items (']' : after)

showSeparated :: String -> (a -> ShowS) -> [a] -> ShowS
showSeparated _ _ [] after = after
showSeparated separator showItem (x : rest) after = showItem x (listFoldr showNext after rest)
  where
    showNext item later = separator ++ showItem item later

showTuple :: [ShowS] -> ShowS
showTuple parts = showParen True (showSeparated "," id parts)

-- * What derived instances call

derivedShowPrefix :: String -> [Int -> ShowS] -> Int -> ShowS
derivedShowPrefix name [] _ = showString name
derivedShowPrefix name fields precedence =
  showParen (precedence > 10) (\after -> name ++ listFoldr (\field later -> ' ' : field 11 later) after fields)

derivedShowRecord :: String -> [(String, Int -> ShowS)] -> Int -> ShowS
derivedShowRecord name fields precedence =
  showParen (precedence > 10) (\after -> name ++ " {" ++ showSeparated ", " showField fields ('}' : after))
  where
    showField (label, value) after = label ++ " = " ++ value 0 after

derivedShowInfix :: Int -> String -> (Int -> ShowS) -> (Int -> ShowS) -> Int -> ShowS
derivedShowInfix own name left right precedence =
  showParen (precedence > own) (\after -> left (own + 1) (' ' : name ++ ' ' : right (own + 1) after))

-- * Numbers

instance Show Integer where
  showsPrec precedence n after
    | n < 0 && precedence > 6 = '(' : primIntegerShow n (')' : after)
    | otherwise = primIntegerShow n after
  show n = primIntegerShow n []

instance Show Int where
  showsPrec precedence n after = showsPrec precedence (toInteger n) after
  show n = decimal n

instance Show Double where
  showsPrec = showSignedFloat

instance Show Float where
  showsPrec = showSignedFloat

instance Show a => Show (Ratio a) where
  showsPrec precedence (top :% bottom) = derivedShowInfix 7 "%" (`showsPrec` top) (`showsPrec` bottom) precedence

showSignedFloat :: RealFloat a => Int -> a -> ShowS
showSignedFloat precedence x = showParen (precedence > 6 && isNegative x) (showFloat x)

isNegative :: RealFloat a => a -> Bool
isNegative x = x < 0 || isNegativeZero x

showFloat :: RealFloat a => a -> ShowS
showFloat =
  showFloatWith (\digits point -> if isPlain point then plainDigits digits point else scientificDigits digits point)

-- | Whether a number is from 0.1 up to 10^7, given the position of its point.
isPlain :: Int -> Bool
isPlain point = 0 <= point && point <= 7

-- | Lays out a finite number's digits, where @0.d1d2… * 10^point@ is its size. Zero is the one digit 0 at point 0.
showFloatWith :: RealFloat a => ([Int] -> Int -> String) -> a -> ShowS
showFloatWith layout x after
  | isNaN x = "NaN" ++ after
  | isNegative x = '-' : showFloatWith layout (negate x) after
  | isInfinite x = "Infinity" ++ after
  | x == 0 = layout [0] 0 ++ after
  | otherwise = uncurry layout (decimalDigits x) ++ after

plainDigits :: [Int] -> Int -> String
plainDigits digits point
  | point <= 0 = "0." ++ replicate (negate point) '0' ++ digitText digits
  | otherwise = digitText (take point (digits ++ repeat 0)) ++ '.' : digitText (drop point digits)

scientificDigits :: [Int] -> Int -> String
scientificDigits [0] _ = "0.0e0"
scientificDigits digits point = plainDigits digits 1 ++ 'e' : show (point - 1)

digitText :: [Int] -> String
digitText [] = "0"
digitText digits = map intToDigit digits

-- * Characters

instance Show Char where
  showsPrec _ '\'' after = "'\\''" ++ after
  showsPrec _ c after = '\'' : showLitChar c ('\'' : after)
  showList text after = '"' : showLitString text ('"' : after)

showLitString :: String -> ShowS
showLitString [] after = after
showLitString ('"' : rest) after = '\\' : '"' : showLitString rest after
showLitString (c : rest) after = showLitChar c (showLitString rest after)

showLitChar :: Char -> ShowS
showLitChar c after
  | c == '\\' = '\\' : '\\' : after
  | between ' ' '~' c = c : after
  | c == '\DEL' = "\\DEL" ++ after
  | c > '\DEL' = '\\' : shows (ord c) (separatedFrom isDigit)
  | between '\a' '\r' c = '\\' : (letterEscapes !! (ord c - ord '\a')) : after
  | c == '\SO' = "\\SO" ++ separatedFrom (== 'H')
  | otherwise = '\\' : (controlNames !! ord c) ++ after
  where
    separatedFrom continuesEscape = case after of
      next : _ | continuesEscape next -> "\\&" ++ after
      _ -> after

-- | The escapes of the characters from 7 on.
letterEscapes :: String
letterEscapes = "abtnvfr"

-- | The names of the characters from 0 on.
controlNames :: [String]
controlNames =
  words "NUL SOH STX ETX EOT ENQ ACK BEL BS HT LF VT FF CR SO SI"
    ++ words "DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC FS GS RS US SP"

-- * Structures

instance Show a => Show [a] where
  showsPrec _ items = showList items

deriving instance Show Bool
deriving instance Show Ordering
deriving instance Show a => Show (Maybe a)
deriving instance (Show a, Show b) => Show (Either a b)

instance Show () where
  showsPrec _ () = showString "()"

instance (Show a, Show b) => Show (a, b) where
  showsPrec _ (a, b) = showTuple [shows a, shows b]

instance (Show a, Show b, Show c) => Show (a, b, c) where
  showsPrec _ (a, b, c) = showTuple [shows a, shows b, shows c]

instance (Show a, Show b, Show c, Show d) => Show (a, b, c, d) where
  showsPrec _ (a, b, c, d) = showTuple [shows a, shows b, shows c, shows d]

instance (Show a, Show b, Show c, Show d, Show e) => Show (a, b, c, d, e) where
  showsPrec _ (a, b, c, d, e) = showTuple [shows a, shows b, shows c, shows d, shows e]

instance (Show a, Show b, Show c, Show d, Show e, Show f) => Show (a, b, c, d, e, f) where
  showsPrec _ (a, b, c, d, e, f) = showTuple [shows a, shows b, shows c, shows d, shows e, shows f]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g) => Show (a, b, c, d, e, f, g) where
  showsPrec _ (a, b, c, d, e, f, g) = showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h)
  => Show (a, b, c, d, e, f, g, h) where
  showsPrec _ (a, b, c, d, e, f, g, h) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i)
  => Show (a, b, c, d, e, f, g, h, i) where
  showsPrec _ (a, b, c, d, e, f, g, h, i) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j)
  => Show (a, b, c, d, e, f, g, h, i, j) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i, shows j]
