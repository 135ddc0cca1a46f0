module ExamResits where

data Result = Result { student :: String, present :: Bool, mark :: Int }

cohort :: [Result]
cohort = [Result "al" True 72, Result "bea" True 38, Result "cy" True 55, Result "di" False 0, Result "ed" True 40, Result "flo" False 0]

band :: Int -> String
band m
  | m >= 70 = "first"
  | m >= 50 = "second"
  | m >= 40 = "pass"
  | otherwise = "fail"

average :: [Int] -> Int
average [] = 0
average ms = sum ms `div` length ms

classMean :: [Result] -> Int
classMean rs = average [mark r | r <- rs, present r]

resits :: [Result] -> [String]
resits rs = [student r | r <- rs, not (present r) || band (mark r) == "fail"]

aboveMean :: [Result] -> [String]
aboveMean rs = map student (filter (\r -> mark r > classMean rs) rs)

report :: [Result] -> (String, Int)
report rs = (band (classMean rs), length (resits rs))
