module SetDifference where

import qualified Data.Map as Map
import qualified Data.Set as Set

type Course = String

prerequisites :: Map.Map Course [Course]
prerequisites = Map.fromList
  [("algo", ["prog", "maths"]), ("ml", ["algo", "stats"]), ("stats", ["maths"])]

required :: Course -> Set.Set Course
required c = Set.unions (Set.fromList direct : map required direct)
  where direct = Map.findWithDefault [] c prerequisites

missing :: [Course] -> Course -> [Course]
missing taken c = Set.toList (Set.difference (required c) done)
  where done = Set.fromList taken

mayTake :: [Course] -> Course -> Bool
mayTake taken c = c `notElem` taken && null (missing taken c)

options :: [Course] -> [Course]
options taken = filter (mayTake taken) (Map.keys prerequisites)

advanced :: Course -> Bool
advanced c = Set.size (required c) > 2
