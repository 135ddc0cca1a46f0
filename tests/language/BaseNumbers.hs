-- Arithmetic, conversions, ranges and their errors.
import Control.Exception
import Data.Complex
import Data.Fixed
import Data.Ratio

-- | Prints a value as far as it is defined, and then the first line of the exception.
check :: Show a => a -> IO ()
check x = (mapM_ (\c -> evaluate c >>= putChar) (show x) `catch` report) >> putChar '\n'
  where
    report problem = putStr (" ! " ++ takeWhile (/= '\n') (show (problem :: SomeException)))

divisions :: (Integral a, Show a) => [a] -> IO ()
divisions values = do
  check [(quotRem n d, divMod n d, [quot n d, rem n d, div n d, mod n d, gcd n d, lcm n d]) | n <- values, d <- values, d /= 0]
  mapM_ (\f -> check (f (head values) 0)) [quot, rem, div, mod]

roundings :: (RealFrac a, Show a) => [a] -> IO ()
roundings values = check [(truncate x, round x, ceiling x, floor x, properFraction x, signum x) | x <- values]

floats :: (RealFloat a, Show a, Enum a) => a -> IO ()
floats one = do
  let values = map (* one) [0, 0.1, 1, 2.5, 9999999, 1e7, 12345.678, 0.05, 1e-10, 1e21, -1.5, 1e-40, 1 / 0, 0 / 0]
  check (values, map (Just . negate) values)
  check [(decodeFloat x, exponent x, significand x, scaleFloat 3 x, toRational x, truncate x) | x <- init values]
  check [[isNaN x, isInfinite x, isDenormalized x, isNegativeZero (negate x), x > one, x <= one] | x <- values]
  check [(compare x one, max x one, min x one) | x <- values]
  check (sqrt (2 * one), one / 3, pi * one, 2 ** (10 * one), logBase 2 (8 * one), 1.1 ^ 7 * one, 2 ^^ (-2) * one)
  check [atan2 (y * one) x | y <- [1, 0, -2], x <- [-1, 0, 3]]
  check ([one .. 3.5], [0, 0.1 .. one], [one, 0.75 .. 0], take 3 [one ..], fromEnum (2.7 * one), succ one)
  roundings (map (* one) [0, 0.5, 1.5, 2.5, -0.5, -1.5, -2.7, 3.2, -3, 1e18])

main :: IO ()
main = do
  divisions [-7, -2, 0, 3, 6 :: Int]
  divisions [-7, 0, 3, 10 ^ 20 :: Integer]
  mapM_ (\f -> check (f (minBound :: Int) (-1))) [quot, rem, div, mod, (+), (*)]
  check (maxBound + 1 :: Int, abs minBound :: Int, fromInteger (2 ^ 64 + 5) :: Int, product [1 .. 25 :: Int], product [1 .. 25])
  check (2 ^ (-1))
  check (map (3 ^) [0 .. 9], map even [-1, 0, 1], subtract 1 5, until (> 99) (* 2) 1)
  floats (1 :: Double)
  floats (1 :: Float)
  check (realToFrac (0.1 :: Float) :: Double, realToFrac (0.1 :: Double) :: Float, realToFrac (3 :: Int) :: Double)
  check (realToFrac (0.75 :: Double) :: Rational, fromRational (1 % 3) :: Double, fromIntegral (2 ^ 70) :: Double)
  check (6 % (-4), Just (-1 % 2), 1 % 2 + 1 % 3, 2 % 3 / (4 % 5), recip (-2 % 3), compare (1 % 3) (1 % 2), [1 % 2 .. 2])
  check (1 % 0)
  check (1 / (0 :: Rational))
  check [approxRational x tolerance | x <- [pi, -0.3, 2, 0.001 :: Double], tolerance <- [0.5, 0.01, 1e-6]]
  roundings [1 % 2, 3 % 2, -5 % 2, -7 % 3]
  check ([1 .. 0 :: Int], [1, 3 .. 8 :: Int], [5, 3 .. 0 :: Int], take 3 [1, 1 .. 1 :: Int], [maxBound - 1 :: Int ..])
  check ([minBound, 0 .. maxBound :: Int], [10, 8 .. 9], take 3 [5, 2 ..], ['a' .. 'e'], ['z', 'x' .. 's'], take 3 ['x' ..])
  check ([False ..], [GT, EQ ..], [minBound .. maxBound :: Ordering], minBound :: (Bool, Char), [() ..])
  check (succ (maxBound :: Int))
  check (pred False)
  check (toEnum 3 :: Ordering)
  check (toEnum (-1) :: Char)
  check (3.14159 :: Centi, -1.005 :: Centi, 1 / 3 :: Milli, 1.5 * 1.55 :: Deci, Just (-2 :: Uni), read "1.239" :: Centi)
  check (showFixed True (1.5 :: Micro), showFixed True (2 :: Pico), mod' 5.5 2, div' (-5.5) 2, succ (1 :: Centi))
  check ((1 :+ 2) * (3 :+ 4), (1 :+ 2) / (3 :+ (-4)), magnitude (3 :+ 4), sqrt ((-4) :+ 0), conjugate (1 :+ 1), signum (0 :+ 2))
