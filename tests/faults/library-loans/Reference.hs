module LibraryLoans where

import Data.List (nub)

data Loan = Loan { member :: String, due :: Int, child :: Bool }

daysLate :: Int -> Loan -> Int
daysLate now (Loan _ deadline _) = if now > deadline then now - deadline else 0

fine :: Int -> Loan -> Int
fine now loan = case child loan of
  True -> daysLate now loan * 5
  False -> min 25 (daysLate now loan) * 20

owed :: Int -> String -> [Loan] -> Int
owed _ _ [] = 0
owed now person (loan : rest)
  | member loan == person = fine now loan + owed now person rest
  | otherwise = owed now person rest

blocked :: Int -> [Loan] -> [String]
blocked now ledger = [person | person <- nub (map member ledger), owed now person ledger > 299]

loans :: [Loan]
loans = [Loan "ann" 10 False, Loan "bo" 5 True, Loan "ann" 20 False, Loan "cy" 30 False]
