-- | ISO 8601 week dates. A week belongs to the year that holds its Thursday.
module Data.Time.Calendar.WeekDate where

import Faultline.Time.Day

toWeekDate :: Day -> (Integer, Int, Int)
toWeekDate day = (year, (thursday + 6) `div` 7, weekday)
  where
    weekday = fromEnum (dayOfWeek day)
    (year, thursday) = toOrdinalDate (addDays (toInteger (4 - weekday)) day)

fromWeekDate :: Integer -> Int -> Int -> Day
fromWeekDate year number weekday =
  addDays (toInteger (7 * (clip 1 weeks number - 1) + clip 1 7 weekday - anchorWeekday)) anchor
  where
    anchor = fromGregorian year 1 4
    anchorWeekday = fromEnum (dayOfWeek anchor)
    (_, weeks, _) = toWeekDate (fromGregorian year 12 28)

fromWeekDateValid :: Integer -> Int -> Int -> Maybe Day
fromWeekDateValid year number weekday = unclipped toWeekDate (year, number, weekday) (fromWeekDate year number weekday)

showWeekDate :: Day -> String
showWeekDate day =
  let (year, number, weekday) = toWeekDate day in padded 4 year ++ "-W" ++ padded 2 number ++ "-" ++ show weekday
