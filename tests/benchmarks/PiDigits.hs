-- Big integers and ratios: digits of pi by Machin's formula, and a harmonic number.
import Data.Ratio

-- The arctangent of 1/x, times the scale.
arccotangent :: Integer -> Integer -> Integer
arccotangent scale x = sum (zipWith3 term (cycle [1, -1]) [1, 3 ..] powers)
  where
    powers = takeWhile (> 0) (iterate (`div` (x * x)) (scale `div` x))
    term sign k power = sign * (power `div` k)

piDigits :: Int -> String
piDigits count = take count (show (16 * arccotangent scale 5 - 4 * arccotangent scale 239))
  where
    scale = 10 ^ (count + 10)

main :: IO ()
main = do
  putStrLn (drop 14980 (piDigits 15000))
  print (length (show (denominator (sum [1 % k | k <- [1 .. 2000 :: Integer]]))))
