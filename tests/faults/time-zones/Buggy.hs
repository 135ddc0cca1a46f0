module TimeZones where

import Data.Maybe (fromMaybe)

data Time = Time Int Int deriving (Eq, Show)

offset :: String -> Int
offset city = 60 * fromMaybe 0 (lookup city [("paris", 1), ("rome", 1), ("tokyo", 9), ("lima", -5)])

toMinutes :: Time -> Int
toMinutes (Time h m) = 60 * h + m

fromMinutes :: Int -> Time
fromMinutes n = Time (n `div` 60 `mod` 24) (n `mod` 60)

convert :: String -> String -> Time -> Time
convert from to t = fromMinutes (toMinutes t - offset from + offset to)

later :: Int -> Time -> Time
later n t = fromMinutes (toMinutes t + n)

arrival :: String -> String -> Time -> Int -> Time
arrival from to leaves minutes = later minutes leaves

landsAtNight :: String -> String -> Time -> Int -> Bool
landsAtNight from to leaves minutes = h >= 22 || h < 6
  where Time h _ = arrival from to leaves minutes
