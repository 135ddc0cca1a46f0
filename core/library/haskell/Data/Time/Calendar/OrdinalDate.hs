-- | Dates as a year and a day within it.
module Data.Time.Calendar.OrdinalDate
  ( toOrdinalDate, fromOrdinalDate, isLeapYear, module Data.Time.Calendar.OrdinalDate
  ) where

import Faultline.Time.Day

fromOrdinalDateValid :: Integer -> Int -> Maybe Day
fromOrdinalDateValid year n = unclipped toOrdinalDate (year, n) (fromOrdinalDate year n)

showOrdinalDate :: Day -> String
showOrdinalDate day = let (year, n) = toOrdinalDate day in padded 4 year ++ "-" ++ padded 3 n

-- | The week, where the first begins on the year's first Monday or Sunday, and the day within it.
mondayStartWeek, sundayStartWeek :: Day -> (Int, Int)
mondayStartWeek day =
  let weekday = fromEnum (dayOfWeek day) in ((snd (toOrdinalDate day) + 7 - weekday) `div` 7, weekday)
sundayStartWeek day =
  let weekday = fromEnum (dayOfWeek day) `mod` 7 in ((snd (toOrdinalDate day) + 6 - weekday) `div` 7, weekday)
