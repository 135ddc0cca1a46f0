module Scheduler where

data Job = Job { jobId :: Char, burst :: Int } deriving (Eq, Show)

jobs :: [Int] -> [Job]
jobs = zipWith Job ['a' ..]

finishTimes :: Int -> [Job] -> [(Char, Int)]
finishTimes quantum = go 0
  where
    go _ [] = []
    go now (j : queue)
      | burst j <= quantum =
          let end = now + burst j
          in (jobId j, end) : go end queue
      | otherwise =
          let j' = j { burst = burst j - quantum }
          in go (now + quantum) (queue ++ [j'])

waiting :: Int -> [Job] -> Int
waiting quantum js = sum (map snd (finishTimes quantum js)) - sum (map burst js)
