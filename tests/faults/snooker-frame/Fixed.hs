module SnookerFrame where

data Shot = Pot Int | Miss | Foul Int

type Frame = (Int, Int, Bool)

award :: Bool -> Int -> Frame -> Frame
award first n (a, b, t) = if first then (a + n, b, t) else (a, b + n, t)

handOver :: Frame -> Frame
handOver (a, b, t) = (a, b, not t)

shot :: Frame -> Shot -> Frame
shot f@(_, _, t) s = case s of
  Pot n -> award t n f
  Miss -> handOver f
  Foul n -> handOver (award (not t) (max 4 n) f)

score :: [Shot] -> Frame
score = foldl shot (0, 0, True)

bestBreak :: [Shot] -> Int
bestBreak = maximum . scanl add 0
  where
    add run (Pot n) = run + n
    add run _ = 0
