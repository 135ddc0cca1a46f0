-- Integers of every width, their bits, and indices.
import Control.Exception
import Data.Bits
import Data.Int
import Data.Ix
import Data.Word
import Numeric.Natural

-- | Prints a value as far as it is defined, and then the first line of the exception.
check :: Show a => a -> IO ()
check x = (mapM_ (\c -> evaluate c >>= putChar) (show x) `catch` report) >> putChar '\n'
  where
    report problem = putStr (" ! " ++ takeWhile (/= '\n') (show (problem :: SomeException)))

sized :: (FiniteBits a, Integral a, Bounded a, Show a, Read a) => a -> IO ()
sized one = do
  let values = [minBound, -3, 0, one, 100, maxBound]
  check (values, map toInteger values, map abs values, map signum values, read "300" + one, [maxBound - one ..])
  check [(x + y, x * y, compare x y, xor x y) | x <- values, y <- [-3, maxBound]]
  check [(divMod x y, quotRem x y) | x <- values, y <- [-3, 7]]
  check [(complement x, popCount x, countLeadingZeros x, countTrailingZeros x, testBit x 2, clearBit x 0) | x <- values]
  check [(shiftL x n, shiftR x n, rotateL x n, rotateR x n) | x <- [-3, 100 * one], n <- [0, 3, 64]]
  check (succ (maxBound `asTypeOf` one))
  check (div minBound (negate one))
  check (toEnum (-200) `asTypeOf` one)
  check (fromEnum (maxBound `asTypeOf` one))
  check (mod one 0)

main :: IO ()
main = do
  sized (1 :: Int)
  sized (1 :: Int8)
  sized (1 :: Int32)
  sized (1 :: Word8)
  sized (1 :: Word64)
  sized (1 :: Word)
  check (fromIntegral (70000 :: Int) :: Word16, fromIntegral (40000 :: Word16) :: Int16, maxBound :: Word32, minBound :: Int64)
  check [(x .&. 12, x .|. 12, complement x, shift x 70, shift x (-1), testBit x 99, popCount x) | x <- [-5, 2 ^ 65 + 9 :: Integer]]
  check (shiftL 1 (-1) :: Int)
  check (toIntegralSized (300 :: Int) :: Maybe Word8, xor True True, bit 3 :: Int, range (1, 3 :: Word8))
  check (5 - 3 :: Natural, [3, 2 ..] :: [Natural], divMod 7 2 :: (Natural, Natural), reads "-1" :: [(Natural, String)])
  check (3 - 5 :: Natural)
  check (range ((0, 'a'), (1, 'b')), index ((0, 0, 0), (2, 3, 4)) (1, 2, 3), rangeSize ((1, 5), (3, 4)), inRange (1, 3) 4)
  check (index (1, 3 :: Int) 5)
  check (index ((1, 1), (2, 2)) (3, 1))
