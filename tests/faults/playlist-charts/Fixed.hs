module Playlist where

import Data.List (sortOn)

data Track = Track { title :: String, plays :: Int, secs :: Int, explicit :: Bool }

popular :: [Track] -> [Track]
popular = sortOn (negate . plays)

familyMix :: Int -> [Track] -> [Track]
familyMix n = take n . filter (not . explicit) . popular

clock :: Int -> String
clock s = show m ++ ":" ++ ['0' | r < 10] ++ show r
  where (m, r) = s `divMod` 60

summary :: Int -> [Track] -> ([String], String)
summary n ts = (map title mix, clock (sum (map secs mix)))
  where mix = familyMix n ts

library :: [Track]
library =
  [ Track "a" 10 100 False, Track "b" 50 200 False
  , Track "c" 40 150 True, Track "d" 20 45 False ]
