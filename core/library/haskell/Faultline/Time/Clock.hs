-- | The types of instants and lengths of time.
module Faultline.Time.Clock where

import Data.Fixed
import Faultline.Time.Day

data UTCTime = UTCTime {utctDay :: Day, utctDayTime :: DiffTime} deriving (Eq, Ord)

newtype DiffTime = DiffTime Pico deriving (Eq, Ord, Enum, Num, Real, Fractional, RealFrac)

newtype NominalDiffTime = NominalDiffTime Pico deriving (Eq, Ord, Enum, Num, Real, Fractional, RealFrac)

instance Show DiffTime where
  show (DiffTime seconds) = showFixed True seconds ++ "s"

instance Show NominalDiffTime where
  show (NominalDiffTime seconds) = show (DiffTime seconds)

secondsToDiffTime, picosecondsToDiffTime :: Integer -> DiffTime
secondsToDiffTime = fromInteger
picosecondsToDiffTime = DiffTime . MkFixed

diffTimeToPicoseconds :: DiffTime -> Integer
diffTimeToPicoseconds (DiffTime (MkFixed picoseconds)) = picoseconds

secondsToNominalDiffTime :: Pico -> NominalDiffTime
secondsToNominalDiffTime = NominalDiffTime

nominalDiffTimeToSeconds :: NominalDiffTime -> Pico
nominalDiffTimeToSeconds (NominalDiffTime seconds) = seconds

nominalDay :: NominalDiffTime
nominalDay = 86400

-- | From the start of 1970, without leap seconds.
utcTimeToPOSIXSeconds :: UTCTime -> NominalDiffTime
utcTimeToPOSIXSeconds (UTCTime day (DiffTime seconds)) =
  fromInteger (diffDays day (newYear 1970)) * nominalDay + min nominalDay (NominalDiffTime seconds)

posixSecondsToUTCTime :: NominalDiffTime -> UTCTime
posixSecondsToUTCTime (NominalDiffTime seconds) = UTCTime (addDays days (newYear 1970)) (DiffTime rest)
  where
    (days, rest) = seconds `divMod'` 86400

addUTCTime :: NominalDiffTime -> UTCTime -> UTCTime
addUTCTime change = posixSecondsToUTCTime . (+ change) . utcTimeToPOSIXSeconds

diffUTCTime :: UTCTime -> UTCTime -> NominalDiffTime
diffUTCTime a b = utcTimeToPOSIXSeconds a - utcTimeToPOSIXSeconds b

getCurrentTime :: IO UTCTime
getCurrentTime = pure (UTCTime (newYear 2027) 0)
