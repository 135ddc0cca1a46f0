-- | Reading numbers from the start of a text.
module Data.Text.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import Data.Char (digitToInt, isDigit, isHexDigit, toLower)
import Data.Text (Text)
import qualified Data.Text as Text

type Reader a = Text -> Either String (a, Text)

decimal, hexadecimal :: Integral a => Reader a
decimal = digits 10 isDigit "input does not start with a digit"
hexadecimal text = digits 16 isHexDigit "input does not start with a hexadecimal digit" $
  if map toLower (Text.unpack (Text.take 2 text)) == "0x" then Text.drop 2 text else text

digits :: Num a => a -> (Char -> Bool) -> String -> Reader a
digits base isValid complaint text
  | Text.null found = Left complaint
  | otherwise = Right (Text.foldl' (\total c -> total * base + fromIntegral (digitToInt c)) 0 found, rest)
  where
    (found, rest) = Text.span isValid text

signed :: Num a => Reader a -> Reader a
signed unsigned text = case Text.uncons text of
  Just ('-', rest) -> fmap (\(x, later) -> (negate x, later)) (unsigned rest)
  Just ('+', rest) -> unsigned rest
  _ -> unsigned text

rational :: Fractional a => Reader a
rational = signed $ \text -> do
  (whole, afterWhole) <- decimal text
  let (fraction, afterFraction) = after "." decimal afterWhole
      places = max 0 (Text.length afterWhole - Text.length afterFraction - 1)
      (power, rest) = after "eE" (signed decimal) afterFraction
  pure (fromRational ((fromInteger whole + fromInteger fraction / 10 ^ places) * 10 ^^ power), rest)

-- | A number after one of the marks, or else zero and nothing consumed.
after :: String -> Reader Integer -> Text -> (Integer, Text)
after marks reader text = case Text.uncons text of
  Just (mark, rest) | mark `elem` marks, Right found <- reader rest -> found
  _ -> (0, text)

double :: Reader Double
double = rational
