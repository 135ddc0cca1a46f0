module TrafficLights where

data Light = Red | RedAmber | Green | Amber deriving (Eq, Show)

phases :: [(Light, Int)]
phases = [(Red, 30), (RedAmber, 2), (Green, 25), (Amber, 3)]

lightAt :: Int -> Light
lightAt t = pick (t `mod` period) phases
  where
    period = sum (map snd phases)
    pick n ((l, d):rest)
      | n < d     = l
      | otherwise = pick (n - d) rest

mayGo l = l == Green || l == Amber

greenSeconds from to = length (filter (mayGo . lightAt) [from .. to])
