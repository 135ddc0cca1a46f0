module FifoInventory where

data Batch = Batch { units :: Int, unitCost :: Int } deriving (Eq, Show)
data Move = Buy Int Int | Sell Int

takeUnits :: Int -> [Batch] -> (Int, [Batch])
takeUnits 0 stock = (0, stock)
takeUnits _ [] = (0, [])
takeUnits n (b : bs)
  | n < units b = (n * unitCost b, b : bs)
  | otherwise = (worth b + cost, rest)
  where (cost, rest) = takeUnits (n - units b) bs

worth :: Batch -> Int
worth b = units b * unitCost b

record :: (Int, [Batch]) -> Move -> (Int, [Batch])
record (spent, stock) (Buy n c) = (spent, stock ++ [Batch n c])
record (spent, stock) (Sell n) = (spent + cost, rest)
  where (cost, rest) = takeUnits n stock

books :: [Move] -> (Int, [Batch])
books = foldl record (0, [])

costOfSales :: [Move] -> Int
costOfSales = fst . books

stockValue :: [Move] -> Int
stockValue = sum . map worth . snd . books
