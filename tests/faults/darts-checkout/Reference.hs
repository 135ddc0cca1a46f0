module DartsCheckout where

data Dart = Single Int | Double Int | Treble Int deriving (Eq, Show)

parts :: Dart -> (Int, Int)
parts dart = case dart of
  Single bed -> (1, bed)
  Double bed -> (2, bed)
  Treble bed -> (3, bed)

points :: Dart -> Int
points = uncurry (*) . parts

isDouble :: Dart -> Bool
isDouble = (== 2) . fst . parts

turn :: Int -> [Dart] -> Int
turn score darts = case dropWhile ((> 1) . fst) (zip (tail running) darts) of
  [] -> last running
  (0, dart) : _ | isDouble dart -> 0
  _ -> score
  where running = scanl (-) score (map points darts)

leg :: Int -> [[Dart]] -> Int
leg 0 _ = 0
leg score [] = score
leg score (visit : visits) = leg (turn score visit) visits
