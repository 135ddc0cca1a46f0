module ClockTime where

newtype Clock = Clock Int deriving Eq

clock :: Int -> Int -> Clock
clock h m = Clock ((h * 60 + m) `mod` 1440)

later :: Int -> Clock -> Clock
later d (Clock t) = clock 0 (t + d)

pad n = (if n < 10 then "0" else "") ++ show (n :: Int)

instance Show Clock where
  show (Clock t) = pad (t `div` 60) ++ ":" ++ pad (t `mod` 60)

spoken :: Clock -> String
spoken (Clock t) = show hour ++ ":" ++ pad (t `mod` 60) ++ suffix
  where
    hour = (t `div` 60 + 11) `mod` 12 + 1
    suffix = if t < 720 then "am" else "pm"
