module WeightedGrades where

data Module = Module { code :: String, credits :: Int, score :: Int }

modules :: [(Int, Int)] -> [Module]
modules = zipWith (\n (c, s) -> Module ('M' : show n) c s) [1 :: Int ..]

passed :: Module -> Bool
passed m = score m >= 40

earned :: [Module] -> Int
earned = sum . map credits . filter passed

weightedMean :: [Module] -> Int
weightedMean [] = 0
weightedMean ms = total `div` sum (map credits ms)
  where total = sum [credits m * score m | m <- ms]

award :: [Module] -> String
award ms
  | earned ms < 4 = "none"
  | mean >= 70 = "distinction"
  | mean >= 60 = "merit"
  | otherwise = "pass"
  where mean = weightedMean ms
