module AccumulatorSplit where

runs :: [Int] -> [[Int]]
runs [] = []
runs (x : xs) = go [x] x xs
  where
    go acc _ [] = [acc]
    go acc prev (y : ys)
      | y == prev + 1 = go ([y] ++ acc) y ys
      | otherwise = acc : go [y] y ys

label :: [Int] -> String
label [p] = show p
label ps = show (head ps) ++ "-" ++ show (last ps)

commas :: [String] -> String
commas [] = ""
commas [s] = s
commas (s : ss) = s ++ "," ++ commas ss

pageRanges :: [Int] -> String
pageRanges = commas . map label . runs

longestRun :: [Int] -> Int
longestRun = foldr (max . length) 0 . runs
