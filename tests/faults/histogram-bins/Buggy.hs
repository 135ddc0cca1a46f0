module HistogramBins where

data Scale = Scale { lowest :: Int, width :: Int, bins :: Int }

binOf :: Scale -> Int -> Maybe Int
binOf s x
  | x < lowest s || i >= bins s = Nothing
  | otherwise = Just i
  where i = x `div` width s

counts :: Scale -> [Int] -> [Int]
counts s xs = [length [x | x <- xs, binOf s x == Just i] | i <- [0 .. bins s - 1]]

outliers :: Scale -> [Int] -> [Int]
outliers s = filter ((== Nothing) . binOf s)

edge :: Scale -> Int -> Int
edge s i = lowest s + i * width s

bar :: Int -> Int -> String
bar from n = show from ++ "|" ++ replicate n '*'

chart :: Scale -> [Int] -> [String]
chart s xs = zipWith bar (map (edge s) [0 ..]) (counts s xs)

tallest :: Scale -> [Int] -> Int
tallest s = maximum . counts s
