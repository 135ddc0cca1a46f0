module MorseRelay where

import Data.Char
import Data.List
import Data.Maybe (mapMaybe)

table :: [(Char, String)]
table = zip "AEINOST" [".-", ".", "..", "-.", "---", "...", "-"]

encodeWord :: String -> String
encodeWord =
  unwords
    . mapMaybe (`lookup` table)
    . map toUpper

encode :: String -> String
encode = intercalate " / " . map encodeWord . words

decodeSymbol :: String -> Char
decodeSymbol "/" = ' '
decodeSymbol s = head ([c | (c, code) <- table, code == s] ++ "?")

decode :: String -> String
decode = map decodeSymbol . words

airTime :: String -> Int
airTime = sum . map cost . encode
  where
    cost '-' = 3
    cost '.' = 1
    cost _ = 0
