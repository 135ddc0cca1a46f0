module CardLuhn where

toDigits :: Integer -> [Integer]
toDigits n
  | n <= 0 = []
  | otherwise = toDigits (n `div` 10) ++ [n `mod` 10]

weigh :: [Integer] -> [Integer]
weigh = reverse . zipWith (*) (iterate (3 -) 1) . reverse

checksum :: Integer -> Integer
checksum = (`mod` 10) . sum . concatMap toDigits . weigh . toDigits

validate :: Integer -> Bool
validate n = n > 0 && checksum n == 0

checkDigit :: Integer -> Integer
checkDigit n = head [d | d <- [0 .. 9], checksum (10 * n + d) == 0]
