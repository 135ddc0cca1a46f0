-- Overloaded local functions that call each other, and are used at one type.
parity :: Integral a => a -> Bool
parity n = isEven n
  where
    isEven m = m == 0 || isOdd (m - 1)
    isOdd m = m /= 0 && isEven (m - 1)

main :: IO ()
main = print (parity (7 :: Int), parity (10 :: Integer), ping 3)
  where
    ping n = if n > 0 then pong (n - 1) else n
    pong n = if n > 0 then ping (n - 1) else n
