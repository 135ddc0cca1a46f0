import Data.Time
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.Clock.POSIX
import Data.Time.Format.ISO8601

main :: IO ()
main = do
  let day = fromGregorian 2016 1 31
      moment = UTCTime day 49023.25
      days = [addDays n (fromGregorian year 12 27) | year <- [-1, 1899, 1999, 2003, 2020, 2099, 2400], n <- [0, 4, 5, 7, 64]]
      parse :: ParseTime t => String -> String -> Maybe t
      parse = parseTimeM True defaultTimeLocale
  mapM_ (\d -> print (d, toModifiedJulianDay d, toOrdinalDate d, showWeekDate d, dayOfWeek d, mondayStartWeek d, sundayStartWeek d)) days
  print (and [(\(y, w, n) -> fromWeekDate y w n) (toWeekDate d) == d | d <- days], fromWeekDateValid 2021 53 1, fromOrdinalDateValid 2020 366)
  print (fromGregorian 2015 14 40, fromGregorianValid 1900 2 29, gregorianMonthLength 2000 2, [day .. addDays 1 day], read "2020-02-29" :: Day)
  print (addGregorianMonthsClip 1 day, addGregorianMonthsRollOver 1 day, addGregorianMonthsClip (-14) day, addGregorianYearsRollOver 1 (fromGregorian 2016 2 29))
  print ([Saturday .. Tuesday], succ Sunday, fromEnum Sunday)
  print (moment, addUTCTime 1e9 moment, addUTCTime (-50000) moment, diffUTCTime moment (UTCTime (fromGregorian 2016 1 1) 0), utcTimeToPOSIXSeconds moment)
  print (utcToZonedTime (hoursToTimeZone 11) moment, timeToTimeOfDay 86400.5, makeTimeOfDayValid 24 0 0, read "2016-01-31 13:37:03.25 UTC" == moment)
  putStrLn (formatTime defaultTimeLocale "%a %A %b %B %c|%C %d %D %e %F %g %G %H %I %j %k %l %m %M %p %P %q %Q %r %R %s %S %T %u %U %V %w %W %y %Y %z %Z %%" moment)
  putStrLn (formatTime defaultTimeLocale "%-m/%_m/%^b/%0e" (fromGregorian 987 3 4))
  print (parse "%Y-%m-%d" "2015-02-30" :: Maybe Day, parse "%e %B %Y" " 4 march 2015" :: Maybe Day, parse "%Y%m%d" "20150304" :: Maybe Day, parse "%l:%M %p" "12:05 am" :: Maybe TimeOfDay)
  print (parse "%FT%T%Q%z" "2015-03-04T01:02:03.5+0200" :: Maybe UTCTime, parse "%s" "86401" :: Maybe UTCTime, parse "%R %Z" "10:00 EST" :: Maybe ZonedTime)
  print (iso8601Show moment, iso8601Show day, iso8601Show (utcToZonedTime (minutesToTimeZone (-90)) moment), iso8601ParseM "2011-04-25T00:00:09Z" :: Maybe UTCTime)
