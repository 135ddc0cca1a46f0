module LibraryLoans where

data Loan = Loan { member :: String, due :: Int, child :: Bool }

daysLate :: Int -> Loan -> Int
daysLate today l = max 0 (today - due l)

fine :: Int -> Loan -> Int
fine today l
  | late == 0 = 0
  | child l   = 5 * late
  | otherwise = min 500 (20 * late)
  where late = daysLate today l

owed :: Int -> String -> [Loan] -> Int
owed today who ls = sum [fine today l | l <- ls, member l == who]

blocked :: Int -> [Loan] -> [String]
blocked today ls = filter (\m -> owed today m ls >= 300) (names ls)
  where names = foldr (\l ms -> member l : filter (/= member l) ms) []

loans :: [Loan]
loans = [Loan "ann" 10 False, Loan "bo" 5 True, Loan "ann" 20 False, Loan "cy" 30 False]
