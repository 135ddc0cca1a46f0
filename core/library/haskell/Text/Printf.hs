-- | Formatting in the manner of C's @printf@.
module Text.Printf
  ( printf, hPrintf, PrintfType, HPrintfType, PrintfArg (..), IsChar (..)
  , FieldFormatter, FieldFormat (..), FormatAdjustment (..), FormatSign (..)
  , formatString, formatChar, formatInt, formatInteger, formatRealFloat, vFmt, errorBadFormat
  ) where

import Data.Char
import Data.Int
import Data.Word
import Faultline.Base.Core (SameType)
import Faultline.Base.Format
import Faultline.Primitive (primCoerce)
import Numeric
import Numeric.Natural
import System.IO

printf :: PrintfType r => String -> r
printf format = collect format []

hPrintf :: HPrintfType r => Handle -> String -> r
hPrintf handle format = collectFor handle format []

-- * Gathering arguments, last first

class PrintfType r where
  collect :: String -> [FieldFormatter] -> r

instance IsChar c => PrintfType [c] where
  collect format arguments = map fromChar (render format (reverse arguments))

instance SameType () a => PrintfType (IO a) where
  collect = collectFor stdout

instance (PrintfArg a, PrintfType r) => PrintfType (a -> r) where
  collect format arguments x = collect format (formatArg x : arguments)

class HPrintfType r where
  collectFor :: Handle -> String -> [FieldFormatter] -> r

instance SameType () a => HPrintfType (IO a) where
  collectFor handle format arguments = primCoerce (hPutStr handle (render format (reverse arguments)))

instance (PrintfArg a, HPrintfType r) => HPrintfType (a -> r) where
  collectFor handle format arguments x = collectFor handle format (formatArg x : arguments)

-- * The format string

formatEnded, argumentsEnded :: a
formatEnded = complain "formatting string ended prematurely"
argumentsEnded = complain "argument list ended prematurely"

render :: String -> [FieldFormatter] -> String
render [] arguments = if null arguments then [] else formatEnded
render ('%' : '%' : format) arguments = '%' : render format arguments
render ('%' : format) arguments = renderField format arguments
render (c : format) arguments = c : render format arguments

renderField :: String -> [FieldFormatter] -> String
renderField format arguments = case (afterModifiers, remaining) of
  (_, []) -> argumentsEnded
  ([], _) -> formatEnded
  (c : rest, argument : others) -> argument (field c) (render rest others)
  where
    (flags, afterFlags) = span (`elem` "-+ #0") format
    (size, afterSize, unused) = takeNumber afterFlags arguments
    (precision, afterPrecision, remaining) = case afterSize of
      '.' : text -> case takeNumber text unused of (places, rest, left) -> (Just (maybe 0 id places), rest, left)
      _ -> (Nothing, afterSize, unused)
    (modifiers, afterModifiers) = span (`elem` "hlL") afterPrecision
    adjustment
      | '-' `elem` flags || maybe False (< 0) size = Just LeftAdjust
      | otherwise = if '0' `elem` flags then Just ZeroPad else Nothing
    sign
      | '+' `elem` flags = Just SignPlus
      | otherwise = if ' ' `elem` flags then Just SignSpace else Nothing
    field = FieldFormat (fmap abs size) precision adjustment sign ('#' `elem` flags) modifiers

-- | A width or a precision, written out or, for a star, taken from the arguments.
takeNumber :: String -> [FieldFormatter] -> (Maybe Int, String, [FieldFormatter])
takeNumber ('*' : _) [] = argumentsEnded
takeNumber ('*' : rest) (argument : others) =
  (Just (read (argument (FieldFormat Nothing Nothing Nothing Nothing False "" 'd') "")), rest, others)
takeNumber format arguments = case readDec format of
  (n, rest) : _ -> (Just n, rest, arguments)
  [] -> (Nothing, format, arguments)

-- * Fields

-- | Pads a number that may start with a minus sign.
signed :: FieldFormat -> String -> ShowS
signed field ('-' : body) = padded field "-" body
signed field body = padded field (maybe "" symbol (fmtSign field)) body
  where
    symbol SignPlus = "+"
    symbol SignSpace = " "

formatChar :: Char -> FieldFormatter
formatChar c = formatWhole (Just 0) (toInteger (ord c)) . vFmt 'c'

formatInt :: (Integral a, Bounded a) => a -> FieldFormatter
formatInt n = formatWhole (Just (toInteger (minBound `asTypeOf` n))) (toInteger n)

formatInteger :: Integer -> FieldFormatter
formatInteger = formatWhole Nothing

-- | The type's least value, if it has one, says how a negative number wraps in an unsigned format.
formatWhole :: Maybe Integer -> Integer -> FieldFormatter
formatWhole least n given = case fmtChar field of
  'c' -> padded field "" [chr (fromInteger n)]
  'u' -> unsigned "" showInt
  'x' -> unsigned "0x" showHex
  'X' -> unsigned "0X" (\x -> map toUpper . showHex x)
  'o' -> unsigned "0" showOct
  'b' -> unsigned "0b" showBin
  c | c `elem` "div" -> signed field (['-' | n < 0] ++ toPrecision (show (abs n)))
  other -> errorBadFormat other
  where
    field = case (fmtPrecision given, fmtAdjust given) of
      (Just _, Just ZeroPad) -> given {fmtAdjust = Nothing}
      _ -> given
    toPrecision digits = replicate (maybe 0 (subtract (length digits)) (fmtPrecision field)) '0' ++ digits
    unsigned prefix showDigits =
      padded field (if fmtAlternate field && n /= 0 then prefix else "") (toPrecision (showDigits wrapped ""))
    wrapped = if n >= 0 then n else maybe (complain "bad argument") (\low -> n - 2 * low) leastForModifiers
    leastForModifiers = case lookup (fmtModifiers field) [("hh", 7), ("h", 15), ("l", 31), ("ll", 63), ("L", 63)] of
      Just bits -> Just (negate (2 ^ (bits :: Int)))
      Nothing -> least

formatRealFloat :: RealFloat a => a -> FieldFormatter
formatRealFloat x field = signed field (if isUpper c then map toUpper text else text)
  where
    c = fmtChar (vFmt 'g' field)
    text = case toLower c of
      'e' -> showEFloat (fmtPrecision field) x ""
      'f' -> (if fmtAlternate field then showFFloatAlt else showFFloat) (fmtPrecision field) x ""
      'g' -> (if fmtAlternate field then showGFloatAlt else showGFloat) (fmtPrecision field) x ""
      _ -> errorBadFormat c

-- * Arguments

instance PrintfArg Char where formatArg = formatChar
instance IsChar c => PrintfArg [c] where formatArg = formatString
instance PrintfArg Int where formatArg = formatInt
instance PrintfArg Int8 where formatArg = formatInt
instance PrintfArg Int16 where formatArg = formatInt
instance PrintfArg Int32 where formatArg = formatInt
instance PrintfArg Int64 where formatArg = formatInt
instance PrintfArg Word where formatArg = formatInt
instance PrintfArg Word8 where formatArg = formatInt
instance PrintfArg Word16 where formatArg = formatInt
instance PrintfArg Word32 where formatArg = formatInt
instance PrintfArg Word64 where formatArg = formatInt
instance PrintfArg Integer where formatArg = formatInteger
instance PrintfArg Natural where formatArg = formatInteger . toInteger
instance PrintfArg Float where formatArg = formatRealFloat
instance PrintfArg Double where formatArg = formatRealFloat
