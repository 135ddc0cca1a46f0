module RefundRounding where

data Line = Sale Int | Refund Int

signed :: Line -> Int
signed (Sale p) = p
signed (Refund p) = negate p

twoDigits :: Int -> String
twoDigits n
  | n < 10 = '0' : show n
  | otherwise = show n

money :: Int -> String
money p = sign ++ show (abs pounds) ++ "." ++ twoDigits (abs pence)
  where
    sign = if p < 0 then "-" else ""
    (pounds, pence) = p `divMod` 100

net :: [Line] -> Int
net = sum . map signed

tillRoll :: [Line] -> [String]
tillRoll ls = map (money . signed) ls ++ ["=" ++ money (net ls)]

inCredit :: [Line] -> Bool
inCredit ls = net ls >= 0
