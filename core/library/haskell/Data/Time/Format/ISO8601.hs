-- | Dates and times in the extended format of ISO 8601.
module Data.Time.Format.ISO8601 (Format, ISO8601 (..), iso8601Show, iso8601ParseM, formatShow, formatParseM) where

import Data.Time

data Format t = Format {formatShow :: t -> String, parser :: String -> Maybe t}

class ISO8601 t where
  iso8601Format :: Format t

instance ISO8601 Day where iso8601Format = byPattern "%0Y-%m-%d"
instance ISO8601 TimeOfDay where iso8601Format = byPattern "%T%Q"
instance ISO8601 TimeZone where iso8601Format = byPattern "%Ez"
instance ISO8601 LocalTime where iso8601Format = byPattern "%0Y-%m-%dT%T%Q"
instance ISO8601 ZonedTime where iso8601Format = byPattern "%0Y-%m-%dT%T%Q%Ez"
instance ISO8601 UTCTime where iso8601Format = byPattern "%0Y-%m-%dT%T%QZ"

byPattern :: (FormatTime t, ParseTime t) => String -> Format t
byPattern layout = Format (formatTime defaultTimeLocale layout) (parseTimeM False defaultTimeLocale layout)

formatParseM :: MonadFail m => Format t -> String -> m t
formatParseM format text = maybe (fail ("no parse of " ++ show text)) pure (parser format text)

iso8601Show :: ISO8601 t => t -> String
iso8601Show = formatShow iso8601Format

iso8601ParseM :: (MonadFail m, ISO8601 t) => String -> m t
iso8601ParseM = formatParseM iso8601Format
