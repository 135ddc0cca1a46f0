-- | Time as seconds since the start of 1970.
module Data.Time.Clock.POSIX
  ( POSIXTime, posixDayLength, posixSecondsToUTCTime, utcTimeToPOSIXSeconds, getPOSIXTime, getCurrentTime
  ) where

import Data.Time.LocalTime ()
import Faultline.Time.Clock

type POSIXTime = NominalDiffTime

posixDayLength :: NominalDiffTime
posixDayLength = nominalDay

getPOSIXTime :: IO POSIXTime
getPOSIXTime = utcTimeToPOSIXSeconds <$> getCurrentTime
