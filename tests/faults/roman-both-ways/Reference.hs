module RomanBothWays where

digit :: String -> Int -> String
digit symbols d = map (symbols !!) (shapes !! d)
  where shapes = [[], [0], [0, 0], [0, 0, 0], [0, 1], [1], [1, 0], [1, 0, 0], [1, 0, 0, 0], [0, 2]]

toRoman :: Int -> String
toRoman number
  | number < 0 = error "negative number"
  | otherwise = replicate (number `div` 1000) 'M' ++ column "CDM" 100 ++ column "XLC" 10 ++ column "IVX" 1
  where column symbols unit = digit symbols (number `div` unit `mod` 10)

worth :: Char -> Int
worth letter = maybe (error "not a numeral") id (lookup letter (zip "IVXLCDM" [1, 5, 10, 50, 100, 500, 1000]))

fromRoman :: String -> Int
fromRoman text = sum (zipWith signed values (drop 1 values ++ [0]))
  where
    values = map worth text
    signed this next = if this < next then negate this else this
