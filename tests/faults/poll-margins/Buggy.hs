module PollMargins where

import Data.List (nub)

data Vote = For | Against | Abstain deriving (Eq, Show)

ballots :: String -> [Vote]
ballots = map vote
  where
    vote 'y' = For
    vote 'n' = Against
    vote _ = Abstain

count :: Vote -> [Vote] -> Int
count v = length . filter (== v)

quorate :: Int -> [Vote] -> Bool
quorate members votes = length votes >= members `div` 2

outcome :: Int -> String -> String
outcome members paper
  | not (quorate members votes) = "no quorum"
  | nub votes == [For] = "unanimous"
  | count For votes > count Against votes = "carried"
  | otherwise = "lost"
  where votes = ballots paper
