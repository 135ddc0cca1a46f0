module Polls where

import Data.List
import Data.Ord (Down (..))

data Day = Mon | Tue | Wed | Thu | Fri deriving (Eq, Ord, Show)
data Answer = Answer { person :: String, free :: [Day] }

latest :: [Answer] -> [Answer]
latest = nubBy (\a b -> person a == person b) . reverse

support :: [Answer] -> [(Day, Int)]
support =
  map (\ds -> (head ds, length ds))
    . group
    . sort
    . concatMap (nub . free)
    . latest

bestDay :: Int -> [Answer] -> Maybe Day
bestDay quorum answers =
  case sortOn (Down . snd) (support answers) of
    (d, n) : _ | n >= quorum -> Just d
    _ -> Nothing
