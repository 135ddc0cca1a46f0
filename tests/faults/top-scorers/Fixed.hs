module TopScorers where

import Data.List
import Data.Ord (Down (..))

data Goal = Goal { scorer :: String, minute :: Int, own :: Bool }

goals :: String -> [Goal]
goals = zipWith make [10, 20 ..] . words
  where
    make m ('!' : who) = Goal who m True
    make m who = Goal who m False

tallies :: [Goal] -> [(String, Int)]
tallies = map (\g -> (head g, length g)) . group . sort . map scorer . filter (not . own)

ranking :: [Goal] -> [(String, Int)]
ranking = sortOn (\(who, n) -> (Down n, who)) . tallies

hatTricks :: [Goal] -> [String]
hatTricks = map fst . takeWhile ((>= 3) . snd) . ranking

goldenBoot :: [Goal] -> Maybe String
goldenBoot gs = case ranking gs of
  [] -> Nothing
  (who, _) : _ -> Just who
