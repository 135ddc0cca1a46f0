-- | Instants and lengths of time, to the picosecond. The clock stands still, so that every run repeats.
module Data.Time.Clock
  ( UTCTime (..), NominalDiffTime, DiffTime, nominalDay, addUTCTime, diffUTCTime, getCurrentTime
  , secondsToDiffTime, picosecondsToDiffTime, diffTimeToPicoseconds, secondsToNominalDiffTime, nominalDiffTimeToSeconds
  ) where

import Data.Time.LocalTime ()
import Faultline.Time.Clock
