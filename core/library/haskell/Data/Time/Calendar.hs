-- | Dates, and arithmetic on them.
module Data.Time.Calendar
  ( Day (..), addDays, diffDays, DayOfWeek (..), dayOfWeek, isLeapYear, gregorianMonthLength
  , toGregorian, fromGregorian, fromGregorianValid, showGregorian
  , module Data.Time.Calendar
  ) where

import Faultline.Time.Day

addGregorianMonthsClip, addGregorianMonthsRollOver, addGregorianYearsClip, addGregorianYearsRollOver ::
  Integer -> Day -> Day
addGregorianMonthsClip months day = fromGregorian (year + years) (fromInteger later + 1) date
  where
    (year, month, date) = toGregorian day
    (years, later) = (toInteger month - 1 + months) `divMod` 12
addGregorianMonthsRollOver months day =
  addDays pastFirst (addGregorianMonthsClip months (addDays (negate pastFirst) day))
  where
    pastFirst = case toGregorian day of (_, _, date) -> toInteger date - 1
addGregorianYearsClip = addGregorianMonthsClip . (* 12)
addGregorianYearsRollOver = addGregorianMonthsRollOver . (* 12)
