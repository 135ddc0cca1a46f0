module VersionCompare where

import Data.List (sort)

data Version = Version { major, minor, patch :: Int } deriving Eq

instance Ord Version where
  compare a b = by major <> by minor <> by patch
    where by f = compare (f a) (f b)

parse :: String -> Version
parse s = Version x y z
  where x : y : z : _ = map read (words (map undot s)) ++ repeat 0
        undot c = if c == '.' then ' ' else c

upgrades :: String -> [String] -> [String]
upgrades now vs = map snd (sort [(v, s) | s <- vs, let v = parse s, v > cur, major v == major cur])
  where cur = parse now
