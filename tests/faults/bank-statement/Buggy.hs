module BankStatement where

data Entry = Credit Int | Debit Int | Fee

amount :: Entry -> Int
amount (Credit n) = n
amount (Debit n) = negate n
amount Fee = -5

running :: Int -> [Entry] -> [Int]
running opening = tail . scanl (+) opening . map amount

closing :: Int -> [Entry] -> Int
closing opening entries = last (opening : running opening entries)

daysOverdrawn :: Int -> [Entry] -> Int
daysOverdrawn opening entries = length (filter (< 0) (map amount entries))

charges :: Int -> [Entry] -> Int
charges opening entries
  | days == 0 = 0
  | otherwise = 10 + 2 * days
  where days = daysOverdrawn opening entries

statement :: Int -> [Entry] -> (Int, Int)
statement opening entries = (closing opening entries - fee, fee)
  where fee = charges opening entries
