module CardLuhn where

import Data.Char (digitToInt)

toDigits :: Integer -> [Integer]
toDigits number = [toInteger (digitToInt c) | number > 0, c <- show number]

weigh :: [Integer] -> [Integer]
weigh [] = []
weigh (d : ds) = (if odd (length ds) then 2 * d else d) : weigh ds

checksum :: Integer -> Integer
checksum number = sum [if w > 9 then w - 9 else w | w <- weigh (toDigits number)] `mod` 10

validate :: Integer -> Bool
validate number
  | number <= 0 = False
  | otherwise = checkDigit (number `div` 10) == number `mod` 10

checkDigit :: Integer -> Integer
checkDigit payload = (10 - checksum (payload * 10)) `mod` 10
