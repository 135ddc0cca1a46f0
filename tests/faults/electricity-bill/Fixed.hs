module ElectricityBill where

data Tariff = Flat Int | Tiered Int Int Int
data Account = Account { tariff :: Tariff, readings :: [Int], standing :: Int }

consumed :: Account -> Int
consumed a = case readings a of
  [] -> 0
  rs -> last rs - head rs

energyCost :: Tariff -> Int -> Int
energyCost (Flat p) n = p * n
energyCost (Tiered limit cheap dear) n
  | n <= limit = cheap * n
  | otherwise = cheap * limit + dear * (n - limit)

withTax :: Int -> Int
withTax p = p + p `div` 20

bill :: Account -> Int
bill a = withTax (standing a + energyCost (tariff a) (consumed a))

worthSwitching :: Tariff -> Account -> Bool
worthSwitching t a = bill a { tariff = t } < bill a

monthlyDebit :: Account -> Int
monthlyDebit a = (bill a + 2) `div` 3
