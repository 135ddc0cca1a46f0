module ConfusionTable where

data Counts = Counts { tp :: Int, fp :: Int, fn :: Int, tn :: Int }

classify :: Int -> [Int] -> [Bool]
classify cut = map (> cut)

counts :: [Bool] -> [Bool] -> Counts
counts guess truth = Counts (n True True) (n True False) (n False True) (n False False)
  where n g t = length (filter (== (g, t)) (zip guess truth))

share :: Int -> Int -> Int
share _ 0 = 0
share a b = 100 * a `div` b

precision, recall :: Counts -> Int
precision c = share (tp c) (tp c + fp c)
recall c = share (tp c) (tp c + tn c + fn c)

report :: Int -> [(Int, Bool)] -> (Int, Int)
report cut rows = (precision c, recall c)
  where c = counts (classify cut (map fst rows)) (map snd rows)
