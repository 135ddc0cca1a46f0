-- | Printing dates and times by a pattern. A field that the value lacks is printed as it was written.
module Faultline.Time.Print (FormatTime, formatTime) where

import Control.Applicative ((<|>))
import Data.Char (toLower, toUpper)
import Data.Fixed
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.LocalTime
import Faultline.Time.Clock
import Faultline.Time.Day
import Faultline.Time.Locale

-- | A number has the width and the filler it takes unless a flag says otherwise; a space that is empty fills nothing.
data Value = Name String | Number Int String Integer

class FormatTime t where
  field :: TimeLocale -> t -> String -> Char -> Maybe Value

formatTime :: FormatTime t => TimeLocale -> String -> t -> String
formatTime locale layout time = concatMap piece (pieces locale layout)
  where
    piece (Literal c) = [c]
    piece (Field flags letter) = maybe ('%' : flags ++ [letter]) (render flags) (field locale time flags letter)

render :: String -> Value -> String
render flags (Name name)
  | '^' `elem` flags = map toUpper name
  | '#' `elem` flags = map toLower name
  | otherwise = name
render flags (Number width usual n) = concat (replicate (width - length (show n)) filler) ++ show n
  where
    filler = last (usual : [chosen | flag <- flags, Just chosen <- [lookup flag [('-', ""), ('_', " "), ('0', "0")]]])

zeroes, spaces :: Integral a => Int -> a -> Value
zeroes width = Number width "0" . toInteger
spaces width = Number width " " . toInteger

instance FormatTime DayOfWeek where
  field locale day _ letter = lookup letter
    [('u', zeroes 1 (fromEnum day)), ('w', zeroes 1 fromSunday), ('A', Name long), ('a', Name short)]
    where
      fromSunday = fromEnum day `mod` 7
      (long, short) = wDays locale !! fromSunday

instance FormatTime Day where
  field locale day flags letter = field locale (dayOfWeek day) flags letter <|> lookup letter
    [ ('Y', Number 4 "" year), ('y', zeroes 2 (year `mod` 100)), ('C', Number 2 "" (year `div` 100))
    , ('B', Name long), ('b', Name short), ('m', zeroes 2 month), ('d', zeroes 2 date), ('e', spaces 2 date)
    , ('j', zeroes 3 (snd (toOrdinalDate day))), ('G', Number 4 "" weekYear), ('g', zeroes 2 (weekYear `mod` 100))
    , ('V', zeroes 2 weekNumber)
    , ('U', zeroes 2 (fst (sundayStartWeek day))), ('W', zeroes 2 (fst (mondayStartWeek day)))
    ]
    where
      (year, month, date) = toGregorian day
      (weekYear, weekNumber, _) = toWeekDate day
      (long, short) = months locale !! (month - 1)

instance FormatTime TimeOfDay where
  field locale (TimeOfDay hour minute seconds@(MkFixed picoseconds)) _ letter = lookup letter
    [ ('H', zeroes 2 hour), ('k', spaces 2 hour), ('I', zeroes 2 onDial), ('l', spaces 2 onDial)
    , ('M', zeroes 2 minute), ('S', zeroes 2 whole), ('q', zeroes 12 fraction)
    , ('Q', Name (dropWhile (/= '.') (showFixed True seconds))), ('p', Name half), ('P', Name (map toLower half))
    ]
    where
      onDial = (hour - 1) `mod` 12 + 1
      half = (if hour < 12 then fst else snd) (amPm locale)
      (whole, fraction) = picoseconds `divMod` 1000000000000

instance FormatTime TimeZone where
  field _ zone flags letter = lookup letter [('z', Name offset), ('Z', Name (if null name then offset else name))]
    where
      name = timeZoneName zone
      offset =
        case splitAt 3 (timeZoneOffsetString zone) of (hours, minutes) -> hours ++ [':' | 'E' `elem` flags] ++ minutes

instance FormatTime LocalTime where
  field locale (LocalTime day time) flags letter = field locale day flags letter <|> field locale time flags letter

instance FormatTime ZonedTime where
  field _ time _ 's' = Just (Number 1 "" (floor (utcTimeToPOSIXSeconds (zonedTimeToUTC time))))
  field locale (ZonedTime local zone) flags letter = field locale local flags letter <|> field locale zone flags letter

instance FormatTime UTCTime where
  field locale = field locale . utcToZonedTime utc
