-- | Reading dates and times by a pattern. What the pattern leaves out is taken from the start of 1970, in UTC.
module Faultline.Time.Parse (ParseTime, parseTimeM, parseTimeOrError, readSTime, readPTime) where

import Control.Monad (when)
import Data.Char
import Data.Fixed
import Data.Maybe (fromMaybe, listToMaybe)
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.LocalTime
import Faultline.Time.Clock
import Faultline.Time.Day
import Faultline.Time.Locale
import Text.ParserCombinators.ReadP

-- | A number under the letter of its plainest field, or a zone.
data Finding = Found Char Integer | Zone TimeZone

class ParseTime t where
  assemble :: [Finding] -> Maybe t

-- | The flag allows space before and after the text.
parseTimeM :: (MonadFail m, ParseTime t) => Bool -> TimeLocale -> String -> String -> m t
parseTimeM loosely locale layout text =
  case [time | (time, rest) <- readSTime loosely locale layout text, finished rest] of
    time : _ -> pure time
    [] -> fail ("parseTimeM: no parse of " ++ show text)
  where
    finished = if loosely then all isSpace else null

parseTimeOrError :: ParseTime t => Bool -> TimeLocale -> String -> String -> t
parseTimeOrError loosely locale layout text =
  fromMaybe (error ("parseTimeOrError: no parse of " ++ show text)) (parseTimeM loosely locale layout text)

readSTime :: ParseTime t => Bool -> TimeLocale -> String -> ReadS t
readSTime loosely locale = readP_to_S . readPTime loosely locale

readPTime :: ParseTime t => Bool -> TimeLocale -> String -> ReadP t
readPTime loosely locale layout = do
  when loosely skipSpaces
  findings <- mapM (piece locale) (pieces locale layout)
  maybe pfail pure (assemble (concat findings))

piece :: TimeLocale -> Piece -> ReadP [Finding]
piece _ (Literal c) = [] <$ if isSpace c then munch1 isSpace else word [c]
piece locale (Field flags letter) = case letter of
  'Y' -> found 'Y' signed
  'G' -> found 'G' signed
  's' -> found 's' signed
  'y' -> found 'Y' (fmap (\n -> n + if n < 69 then 2000 else 1900) (digits 2))
  'B' -> found 'm' (named 1 (map fst (months locale)))
  'b' -> found 'm' (named 1 (map snd (months locale)))
  'A' -> found 'u' (named 0 (map fst (wDays locale)))
  'a' -> found 'u' (named 0 (map snd (wDays locale)))
  'e' -> found 'd' unpadded
  'k' -> found 'H' unpadded
  'l' -> found 'I' unpadded
  'j' -> found 'j' (digits 3)
  'q' -> found 'q' (digits 12)
  'Q' -> found 'q' ((char '.' *> fmap (\text -> read (take 12 (text ++ repeat '0'))) (munch isDigit)) <++ pure 0)
  'z' -> pure . Zone <$> offset
  'Z' -> pure . Zone <$> (offset <++ namedZone locale)
  _ | letter `elem` "pP" -> found 'p' (named 0 [fst (amPm locale), snd (amPm locale)])
    | letter `elem` "uw" -> found 'u' (digits 1)
    | letter `elem` "mdHIMSV" -> found letter (digits 2)
    | otherwise -> pfail
  where
    found key = fmap (\n -> [Found key n])
    unpadded = skipSpaces *> fmap read (munch1 isDigit)
    digits width = if any (`elem` "-_") flags then unpadded else exactly width
    signed = option id (negate <$ char '-') <*> fmap read (many1 (satisfy isDigit))
    named first names = choice (zipWith (\n name -> n <$ word name) [first ..] names)

exactly :: Int -> ReadP Integer
exactly width = read <$> count width (satisfy isDigit)

word :: String -> ReadP String
word = mapM (\wanted -> satisfy (\c -> toLower c == toLower wanted))

offset :: ReadP TimeZone
offset = do
  sign <- (1 <$ char '+') +++ ((-1) <$ char '-')
  hours <- exactly 2 <* optional (char ':')
  minutes <- exactly 2
  pure (minutesToTimeZone (fromInteger (sign * (60 * hours + minutes))))

namedZone :: TimeLocale -> ReadP TimeZone
namedZone locale = munch isAlpha >>= \name ->
  choice [pure zone | zone <- zones, timeZoneName zone == map toUpper name]
  where
    zones = utc : TimeZone 0 False "Z" : minutesToTimeZone 0 : knownTimeZones locale

number :: Num a => [Finding] -> Char -> Maybe a
number findings key = listToMaybe [fromInteger n | Found letter n <- reverse findings, letter == key]

instance ParseTime Day where
  assemble findings
    | Just ordinal <- number findings 'j' = fromOrdinalDateValid year ordinal
    | Just weekNumber <- number findings 'V' =
        fromWeekDateValid (fromMaybe year (number findings 'G')) weekNumber weekday
    | otherwise = fromGregorianValid year (fromMaybe 1 (number findings 'm')) (fromMaybe 1 (number findings 'd'))
    where
      year = fromMaybe 1970 (number findings 'Y')
      weekday = maybe 4 (\n -> (n - 1) `mod` 7 + 1) (number findings 'u')

instance ParseTime TimeOfDay where
  assemble findings =
    makeTimeOfDayValid (fromInteger hour) (fromInteger (part 'M')) (fromInteger (part 'S') + MkFixed (part 'q'))
    where
      part = fromMaybe 0 . number findings
      written = fromMaybe (part 'I') (number findings 'H')
      hour = maybe written (\half -> written `mod` 12 + 12 * half) (number findings 'p')

instance ParseTime TimeZone where
  assemble findings = Just (last (minutesToTimeZone 0 : [zone | Zone zone <- findings]))

instance ParseTime LocalTime where
  assemble findings = LocalTime <$> assemble findings <*> assemble findings

instance ParseTime ZonedTime where
  assemble findings = assemble findings >>= \zone -> case number findings 's' of
    Just seconds -> Just (utcToZonedTime zone (posixSecondsToUTCTime seconds))
    Nothing -> fmap (`ZonedTime` zone) (assemble findings)

instance ParseTime UTCTime where
  assemble = fmap zonedTimeToUTC . assemble
