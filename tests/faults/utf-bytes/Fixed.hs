module UtfBytes where

encode :: Int -> [Int]
encode n
  | n < 128 = [n]
  | n < 2048 = [192 + n `div` 64, low n]
  | otherwise = [224 + n `div` 4096, low (n `div` 64), low n]
  where low x = 128 + x `mod` 64

decode :: [Int] -> Maybe [Int]
decode [] = Just []
decode (b:bs)
  | b < 128 = (b :) <$> decode bs
  | b < 192 = Nothing
  | b < 224 = multi (b - 192) 1 bs
  | otherwise = multi (b - 224) 2 bs

multi :: Int -> Int -> [Int] -> Maybe [Int]
multi lead k bs
  | length more < k = Nothing
  | any (\x -> x < 128 || x >= 192) more = Nothing
  | otherwise = (foldl (\a x -> a * 64 + x - 128) lead more :) <$> decode rest
  where (more, rest) = splitAt k bs
