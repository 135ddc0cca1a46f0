module GolfScorecard where

data Hole = Hole { par :: Int, strokes :: Int }

relative h = strokes h - par h

term :: Hole -> String
term h
  | strokes h == 1 = "ace"
  | d <= -2 = "eagle"
  | d == -1 = "birdie"
  | d == 0 = "par"
  | otherwise = "bogey"
  where d = relative h

points :: Hole -> Int
points h = max 0 (2 - relative h)

card :: [Int] -> [Int] -> (Int, Int)
card pars shots = (sum (map relative holes), sum (map points holes))
  where holes = zipWith Hole pars shots
