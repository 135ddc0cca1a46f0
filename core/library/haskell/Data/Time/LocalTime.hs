-- | Times of day and time zones. The current zone is always UTC.
module Data.Time.LocalTime where

import Data.Char (isDigit)
import Data.Fixed
import Faultline.Time.Clock
import Faultline.Time.Day

data TimeZone = TimeZone {timeZoneMinutes :: Int, timeZoneSummerOnly :: Bool, timeZoneName :: String} deriving (Eq, Ord)

data TimeOfDay = TimeOfDay {todHour :: Int, todMin :: Int, todSec :: Pico} deriving (Eq, Ord)

data LocalTime = LocalTime {localDay :: Day, localTimeOfDay :: TimeOfDay} deriving (Eq, Ord)

data ZonedTime = ZonedTime {zonedTimeToLocalTime :: LocalTime, zonedTimeZone :: TimeZone}

instance Show TimeZone where
  show zone = if null (timeZoneName zone) then timeZoneOffsetString zone else timeZoneName zone

instance Show TimeOfDay where
  show (TimeOfDay hour minute seconds) =
    padded 2 hour ++ ":" ++ padded 2 minute ++ ":" ++ ['0' | seconds < 10] ++ showFixed True seconds

instance Show LocalTime where
  show (LocalTime day time) = show day ++ " " ++ show time

instance Show ZonedTime where
  show (ZonedTime local zone) = show local ++ " " ++ show zone

instance Show UTCTime where
  show = show . utcToZonedTime utc

instance Read TimeOfDay where
  readsPrec _ text =
    [ (time, rest)
    | (hour, ':' : afterHour) <- reads text
    , (minute, ':' : afterMinute) <- reads afterHour
    , let (digits, rest) = span (\c -> isDigit c || c == '.') afterMinute
    , (seconds, "") <- reads digits
    , Just time <- [makeTimeOfDayValid hour minute seconds]
    ]

instance Read LocalTime where
  readsPrec _ text = [(LocalTime day time, rest) | (day, afterDay) <- reads text, (time, rest) <- reads afterDay]

instance Read UTCTime where
  readsPrec _ text =
    [ (localTimeToUTC utc local, head ([after | (name, after) <- lex rest, name `elem` ["UTC", "Z"]] ++ [rest]))
    | (local, rest) <- reads text
    ]

-- * Zones

utc :: TimeZone
utc = TimeZone 0 False "UTC"

minutesToTimeZone, hoursToTimeZone :: Int -> TimeZone
minutesToTimeZone minutes = TimeZone minutes False ""
hoursToTimeZone = minutesToTimeZone . (* 60)

timeZoneOffsetString :: TimeZone -> String
timeZoneOffsetString (TimeZone minutes _ _) =
  (if minutes < 0 then '-' else '+') : padded 2 (abs minutes `div` 60) ++ padded 2 (abs minutes `mod` 60)

getCurrentTimeZone :: IO TimeZone
getCurrentTimeZone = pure utc

getZonedTime :: IO ZonedTime
getZonedTime = utcToZonedTime utc <$> getCurrentTime

-- * Times of day

midnight, midday :: TimeOfDay
midnight = TimeOfDay 0 0 0
midday = TimeOfDay 12 0 0

makeTimeOfDayValid :: Int -> Int -> Pico -> Maybe TimeOfDay
makeTimeOfDayValid hour minute seconds
  | clip 0 23 hour == hour && clip 0 59 minute == minute && seconds >= 0 && seconds < 61 =
      Just (TimeOfDay hour minute seconds)
  | otherwise = Nothing

-- | What runs past the end of the day is a leap second.
timeToTimeOfDay :: DiffTime -> TimeOfDay
timeToTimeOfDay (DiffTime seconds) =
  TimeOfDay (minutes `div` 60) (minutes `mod` 60) (seconds - fromIntegral (60 * minutes))
  where
    minutes = min 1439 (seconds `div'` 60)

timeOfDayToTime :: TimeOfDay -> DiffTime
timeOfDayToTime (TimeOfDay hour minute seconds) = DiffTime (fromIntegral (3600 * hour + 60 * minute) + seconds)

-- | Also gives how many days the date moves.
utcToLocalTimeOfDay, localToUTCTimeOfDay :: TimeZone -> TimeOfDay -> (Integer, TimeOfDay)
utcToLocalTimeOfDay zone (TimeOfDay hour minute seconds) =
  (toInteger days, TimeOfDay (rest `div` 60) (rest `mod` 60) seconds)
  where
    (days, rest) = (60 * hour + minute + timeZoneMinutes zone) `divMod` 1440
localToUTCTimeOfDay = utcToLocalTimeOfDay . minutesToTimeZone . negate . timeZoneMinutes

-- * Local times

utcToLocalTime :: TimeZone -> UTCTime -> LocalTime
utcToLocalTime zone (UTCTime day time) = case utcToLocalTimeOfDay zone (timeToTimeOfDay time) of
  (days, local) -> LocalTime (addDays days day) local

localTimeToUTC :: TimeZone -> LocalTime -> UTCTime
localTimeToUTC zone (LocalTime day local) = case localToUTCTimeOfDay zone local of
  (days, time) -> UTCTime (addDays days day) (timeOfDayToTime time)

addLocalTime :: NominalDiffTime -> LocalTime -> LocalTime
addLocalTime change = utcToLocalTime utc . addUTCTime change . localTimeToUTC utc

diffLocalTime :: LocalTime -> LocalTime -> NominalDiffTime
diffLocalTime a b = diffUTCTime (localTimeToUTC utc a) (localTimeToUTC utc b)

utcToZonedTime :: TimeZone -> UTCTime -> ZonedTime
utcToZonedTime zone time = ZonedTime (utcToLocalTime zone time) zone

zonedTimeToUTC :: ZonedTime -> UTCTime
zonedTimeToUTC (ZonedTime local zone) = localTimeToUTC zone local
