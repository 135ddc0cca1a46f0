-- | Numbers as text in other bases and layouts.
module Numeric
  ( showSigned, showIntAtBase, showInt, showBin, showHex, showOct
  , showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt, showFloat, floatToDigits
  , readSigned, readInt, readBin, readDec, readOct, readHex, readFloat, lexDigits, fromRat
  , Floating (..), log1p, expm1
  ) where

import Faultline.Base.Char
import Faultline.Base.Floating
import Faultline.Base.Lex
import Faultline.Base.Read
import Faultline.Base.Show

-- * Whole numbers

showSigned :: Real a => (a -> ShowS) -> Int -> a -> ShowS
showSigned showSize precedence x =
  if x < 0 then showParen (precedence > 6) (showChar '-' . showSize (negate x)) else showSize x

showIntAtBase :: Integral a => a -> (Int -> Char) -> a -> ShowS
showIntAtBase base digit number
  | base <= 1 = error ("Numeric.showIntAtBase: applied to unsupported base " ++ show (toInteger base))
  | number < 0 = error ("Numeric.showIntAtBase: applied to negative number " ++ show (toInteger number))
  | otherwise = go number
  where
    go n after = case quotRem n base of
      (higher, lowest) ->
        let !c = digit (fromIntegral lowest) in if higher == 0 then c : after else go higher (c : after)

showInt, showBin, showOct, showHex :: Integral a => a -> ShowS
showInt n = if n < 0 then error "Numeric.showInt: can't show negative numbers" else shows (toInteger n)
showBin = showIntAtBase 2 intToDigit
showOct = showIntAtBase 8 intToDigit
showHex = showIntAtBase 16 intToDigit

readInt :: Num a => a -> (Char -> Bool) -> (Char -> Int) -> ReadS a
readInt base accepts value text = case span accepts text of
  ([], _) -> []
  (digits, rest) -> [(foldl (\total c -> total * base + fromIntegral (value c)) 0 digits, rest)]

readBin, readOct, readDec, readHex :: (Eq a, Num a) => ReadS a
readBin = readInBase 2
readOct = readInBase 8
readDec = readInBase 10
readHex = readInBase 16

readInBase :: Num a => Int -> ReadS a
readInBase base text = [(fromInteger n, rest) | (n, rest) <- scanDigits base text]

readSigned :: Real a => ReadS a -> ReadS a
readSigned readSize = readNumber (\text -> [(x, rest) | (token, rest) <- lex text, (x, "") <- readSize token]) 0

lexDigits :: ReadS String
lexDigits = consumed (scanDigits 10)

-- * Floating-point numbers, with so many digits after the point, or with all of them

showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt :: RealFloat a => Maybe Int -> a -> ShowS
showEFloat places = showFloatWith (scientific places)
showFFloat places = showFloatWith (fixed places)
showGFloat places = showFloatWith (general (fixed places) (scientific places))
showFFloatAlt places = showFloatWith (fixedWithPoint places)
showGFloatAlt places = showFloatWith (general (fixedWithPoint places) (scientific places))

-- | Text for some digits and the position of their point.
type Layout = [Int] -> Int -> String

general :: Layout -> Layout -> Layout
general plain extreme digits point = if isPlain point then plain digits point else extreme digits point

fixed, fixedWithPoint, scientific :: Maybe Int -> Layout
fixed Nothing digits point = plainDigits digits point
fixed (Just places) digits point = withPlaces places (leading (point + max 0 places) digits)
fixedWithPoint places digits point = fixed places digits point ++ ['.' | maybe False (<= 0) places]
scientific Nothing digits point = scientificDigits digits point
scientific (Just places) digits point
  | digits == [0] = withPlaces places 0 ++ "e0"
  | kept == 10 ^ size = withPlaces places (quot kept 10) ++ 'e' : show point
  | otherwise = withPlaces places kept ++ 'e' : show (point - 1)
  where
    size = max 0 places + 1
    kept = leading size digits

-- | The number made by so many of the first digits, with a tie rounded to even.
leading :: Int -> [Int] -> Integer
leading size digits = round (whole * 10 ^^ (size - length digits))
  where
    whole = fromInteger (foldl (\total digit -> total * 10 + toInteger digit) 0 digits) :: Rational

-- | Puts a point before so many of the last digits.
withPlaces :: Int -> Integer -> String
withPlaces places n
  | places <= 0 = show n
  | otherwise = case quotRem n (10 ^ places) of (whole, part) -> show whole ++ '.' : tail (show (10 ^ places + part))

-- | The fewest digits that identify the number, in base 10; in another base, its exact digits up to its precision.
floatToDigits :: RealFloat a => Integer -> a -> ([Int], Int)
floatToDigits base x
  | x == 0 = ([0], 0)
  | base == 10 = decimalDigits x
  | otherwise = (take (floatDigits x) (expand (exact / radix ^^ point)), point)
  where
    exact = toRational x
    radix = fromInteger base
    point = until (\power -> exact < radix ^^ power) (+ 1) (until (\power -> radix ^^ power <= exact) (subtract 1) 0)
    expand part = if part == 0 then [] else case properFraction (part * radix) of (digit, rest) -> digit : expand rest

readFloat :: RealFrac a => ReadS a
readFloat text = [(numeralValue numeral, rest) | (numeral, rest) <- scanNumeral (dropWhile isSpace text)]

fromRat :: RealFloat a => Rational -> a
fromRat = fromRational

-- | Both correct for the rounding of the intermediate result, so they stay accurate near zero.
log1p, expm1 :: (Eq a, Floating a) => a -> a
log1p x = let y = 1 + x in if y == 1 then x else if y == x then log y else log y * (x / (y - 1))
expm1 x = let y = exp x in if y == 1 then x else if y - 1 == -1 || y - 1 == y then y - 1 else (y - 1) * (x / log y)
