-- | The names and layouts of a language, and the patterns that printing and parsing times share.
module Faultline.Time.Locale where

import Data.Time.LocalTime
import Faultline.Time.Day (week)

data TimeLocale = TimeLocale
  { wDays, months :: [(String, String)]
  , amPm :: (String, String)
  , dateTimeFmt, dateFmt, timeFmt, time12Fmt :: String
  , knownTimeZones :: [TimeZone]
  }
  deriving (Eq, Ord, Show)

defaultTimeLocale :: TimeLocale
defaultTimeLocale = TimeLocale
  { wDays = abbreviated (map show (last week : init week))
  , months = abbreviated (words "January February March April May June July August September October November December")
  , amPm = ("AM", "PM")
  , dateTimeFmt = "%a %b %e %H:%M:%S %Z %Y"
  , dateFmt = "%m/%d/%y"
  , timeFmt = "%H:%M:%S"
  , time12Fmt = "%I:%M:%S %p"
  , knownTimeZones = [TimeZone 0 False "UT", TimeZone 0 False "GMT"] ++ concat (zipWith american "ECMP" [-5, -6 ..])
  }
  where
    abbreviated = map (\name -> (name, take 3 name))
    american region hours =
      [TimeZone (60 * hours) False (region : "ST"), TimeZone (60 * hours + 60) True (region : "DT")]

iso8601DateFormat :: Maybe String -> String
iso8601DateFormat time = "%Y-%m-%d" ++ maybe "" ('T' :) time

rfc822DateFormat :: String
rfc822DateFormat = "%a, %_d %b %Y %H:%M:%S %Z"

-- | A field has its flags and its letter.
data Piece = Literal Char | Field String Char

-- | Spells out the fields that stand for several.
pieces :: TimeLocale -> String -> [Piece]
pieces _ [] = []
pieces locale ('%' : text) | (flags, letter : rest) <- span (`elem` "-_0^#E") text =
  expand flags letter ++ pieces locale rest
  where
    expand flags letter
      | Just c <- lookup letter [('%', '%'), ('t', '\t'), ('n', '\n')] = [Literal c]
      | otherwise = maybe [Field flags letter] (pieces locale) (lookup letter composites)
    composites =
      [ ('c', dateTimeFmt locale), ('x', dateFmt locale), ('X', timeFmt locale), ('r', time12Fmt locale)
      , ('D', "%m/%d/%y"), ('F', "%Y-%m-%d"), ('R', "%H:%M"), ('T', "%H:%M:%S"), ('h', "%b")
      ]
pieces locale (c : rest) = Literal c : pieces locale rest
