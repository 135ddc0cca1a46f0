module RoundRobinCpu where

data Job = Job { name :: Char, left :: Int } deriving (Eq, Show)

jobs :: [Int] -> [Job]
jobs times = [Job { name = letter, left = time } | (letter, time) <- zip ['a' ..] times]

slices :: Int -> [Job] -> [Job]
slices _ [] = []
slices quantum queue = queue ++ slices quantum [Job c (t - quantum) | Job c t <- queue, t > quantum]

run :: Int -> Int -> [Job] -> [(Char, Int)]
run quantum clock queue
  | quantum <= 0 = error "the quantum must be positive"
  | otherwise = [(c, end) | (Job c t, end) <- zip turns ends, t <= quantum]
  where
    turns = slices quantum queue
    ends = tail (scanl (+) clock (map (min quantum . left) turns))

finishOrder :: Int -> [Int] -> String
finishOrder quantum times = [c | (c, _) <- run quantum 0 (jobs times)]

totalWait :: Int -> [Int] -> Int
totalWait quantum times = sum [end - left job | job <- jobs times, (c, end) <- finished, c == name job]
  where finished = run quantum 0 (jobs times)
