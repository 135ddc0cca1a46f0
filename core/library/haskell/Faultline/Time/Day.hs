-- | Days of the proleptic Gregorian calendar, counted from 17 November 1858.
module Faultline.Time.Day where

import Data.Ix
import Faultline.Base.Deep

newtype Day = ModifiedJulianDay {toModifiedJulianDay :: Integer} deriving (Eq, Ord, Enum, Ix)

instance NFData Day

instance Show Day where
  show = showGregorian

instance Read Day where
  readsPrec _ = readParen False $ \text ->
    [ (day, rest)
    | (year, '-' : m1 : m2 : '-' : d1 : d2 : rest) <- reads text
    , ((month, date), "") <- reads ['(', m1, m2, ',', d1, d2, ')']
    , Just day <- [fromGregorianValid year month date]
    ]

data DayOfWeek = Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday deriving (Eq, Ord, Show, Read)

-- | Monday is 1, and the week goes round.
instance Enum DayOfWeek where
  toEnum n = week !! ((n - 1) `mod` 7)
  fromEnum day = 1 + length (takeWhile (/= day) week)
  enumFrom = iterate succ
  enumFromTo from = enumFromThenTo from (succ from)
  enumFromThenTo from next to = case break (== to) (enumFromThen from next) of (before, _) -> before ++ [to]

week :: [DayOfWeek]
week = [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]

dayOfWeek :: Day -> DayOfWeek
dayOfWeek (ModifiedJulianDay n) = toEnum (fromInteger ((n + 3) `mod` 7))

addDays :: Integer -> Day -> Day
addDays n (ModifiedJulianDay day) = ModifiedJulianDay (day + n)

diffDays :: Day -> Day -> Integer
diffDays (ModifiedJulianDay a) (ModifiedJulianDay b) = a - b

isLeapYear :: Integer -> Bool
isLeapYear year = year `mod` (if year `mod` 100 == 0 then 400 else 4) == 0

newYear :: Integer -> Day
newYear year = ModifiedJulianDay (365 * past + past `div` 4 - past `div` 100 + past `div` 400 - 678575)
  where
    past = year - 1

monthLengths :: Integer -> [Int]
monthLengths year = [31, if isLeapYear year then 29 else 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

gregorianMonthLength :: Integer -> Int -> Int
gregorianMonthLength year month = monthLengths year !! (clip 1 12 month - 1)

-- | The mean length of a year puts the guess at most one year late.
toOrdinalDate :: Day -> (Integer, Int)
toOrdinalDate day = (year, fromInteger (diffDays day (newYear year)) + 1)
  where
    guess = (diffDays day (newYear 1) + 2) * 400 `div` 146097 + 1
    year = if newYear guess > day then guess - 1 else guess

fromOrdinalDate :: Integer -> Int -> Day
fromOrdinalDate year n = addDays (toInteger (clip 1 (sum (monthLengths year)) n - 1)) (newYear year)

toGregorian :: Day -> (Integer, Int, Int)
toGregorian day = locate 1 ordinal (monthLengths year)
  where
    (year, ordinal) = toOrdinalDate day
    locate month left (days : later) | left > days = locate (month + 1) (left - days) later
    locate month left _ = (year, month, left)

-- | A month or a day out of range is moved to the nearest that exists.
fromGregorian :: Integer -> Int -> Int -> Day
fromGregorian year month date = fromOrdinalDate year (earlier + clip 1 (gregorianMonthLength year month) date)
  where
    earlier = sum (take (clip 1 12 month - 1) (monthLengths year))

fromGregorianValid :: Integer -> Int -> Int -> Maybe Day
fromGregorianValid year month date = unclipped toGregorian (year, month, date) (fromGregorian year month date)

showGregorian :: Day -> String
showGregorian day =
  let (year, month, date) = toGregorian day in padded 4 year ++ "-" ++ padded 2 month ++ "-" ++ padded 2 date

clip :: Ord a => a -> a -> a -> a
clip low high = max low . min high

-- | The day, if it still has the parts that it was made from.
unclipped :: Eq parts => (Day -> parts) -> parts -> Day -> Maybe Day
unclipped partsOf parts day = if partsOf day == parts then Just day else Nothing

padded :: (Integral a, Show a) => Int -> a -> String
padded width n = ['-' | n < 0] ++ replicate (width - length digits) '0' ++ digits
  where
    digits = show (abs n)
