module LoanSchedule where

data Loan = Loan { principal :: Int, percent :: Int, payment :: Int }

interest :: Loan -> Int -> Int
interest loan amount = amount * percent loan `div` 100

afterMonth :: Loan -> Int -> Int
afterMonth loan owed
  | due <= payment loan = 0
  | otherwise = due - payment loan
  where due = owed + interest loan (principal loan)

affordable :: Loan -> Bool
affordable loan = payment loan > interest loan (principal loan)

balances :: Loan -> [Int]
balances loan = takeWhile (> 0) (iterate (afterMonth loan) (principal loan))

term :: Loan -> Maybe Int
term loan
  | affordable loan = Just (length (balances loan))
  | otherwise = Nothing

owedAfter :: Int -> Loan -> Int
owedAfter months loan = head (drop months (balances loan) ++ [0])
