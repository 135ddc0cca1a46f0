module CourseOrder where

import Data.List (partition, sort)

type Course = (Char, [Char])

ready :: [Char] -> Course -> Bool
ready done (_, needs) = all (`elem` done) needs

terms :: [Course] -> Maybe [[Char]]
terms = go []
  where
    go _ [] = Just []
    go done cs = case partition (ready done) cs of
      ([], _) -> Nothing
      (now, later) -> do
        let names = sort (map fst now)
        rest <- go (names ++ done) later
        return (names : rest)
