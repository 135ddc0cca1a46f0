module BillSplitting where

withTip :: Int -> Int -> Int
withTip percent bill = bill + (bill * percent + 50) `div` 100

shares :: Int -> Int -> [Int]
shares total n = zipWith (+) (replicate n each) extras
  where
    (each, spare) = total `divMod` n
    extras = replicate spare 1 ++ repeat 0

balances :: Int -> [(String, Int)] -> [(String, Int)]
balances percent paid = zipWith owe paid (shares total (length paid))
  where
    total = withTip percent (sum (map snd paid))
    owe (who, p) s = (who, s - p)
