module LectureAttendance where

import Data.List (group, sortOn)

type Register = [(String, String)]

percent :: String -> Int
percent [] = 100
percent marks = 100 * length (filter (/= 'A') marks) `div` length marks

streak :: String -> Int
streak marks = length (concat (take 1 runs))
  where runs = filter ((== 'A') . head) (group marks)

atRisk :: Register -> [String]
atRisk = map fst . sortOn (percent . snd) . filter (worrying . snd)
  where
    worrying m = percent m < 50 || streak m >= 3
