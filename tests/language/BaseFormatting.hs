-- Numeric and printf.
import Control.Exception
import Data.Char
import Data.Int
import Numeric
import Text.Printf

-- | Prints a value as far as it is defined, and then the first line of the exception.
check :: Show a => a -> IO ()
check x = (mapM_ (\c -> evaluate c >>= putChar) (show x) `catch` report) >> putChar '\n'
  where
    report problem = putStr (" ! " ++ takeWhile (/= '\n') (show (problem :: SomeException)))

values :: [Double]
values = [0, 0.004, 0.05, 0.15, 0.5, 0.96, 1.5, 2.5, 2.675, -3.14159, 99.995, 1234.5, 9.999e7, 1e21, 1 / 0]

main :: IO ()
main = do
  sequence_
    [ putStrLn (unwords [layout places x "" | x <- values])
    | layout <- [showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt]
    , places <- [Nothing, Just 0, Just 1, Just 2]
    ]
  check (showHex 255 "", showOct 8 "", showIntAtBase 2 intToDigit 10 "", showSigned showInt 7 (-3) "")
  check (floatToDigits 10 12.5, floatToDigits 2 0.375)
  check (readHex "fFg", readOct "78", readDec "12a", readDec "-1", readSigned readDec "-1", readFloat "1.5e1x" :: [(Double, String)])
  check (showHex (-1) "")
  sequence_
    [ putStrLn (unwords [printf format n | n <- [0, 42, -42 :: Int]])
    | format <- ["%d", "%5d|", "%-5d|", "%05d", "%+d", "% d", "%.3d", "%06.3d", "%x", "%#X", "%#o", "%#b", "%08b", "%u", "%v", "%hhx", "%ld"]
    ]
  sequence_
    [ putStrLn (unwords [printf format x | x <- values])
    | format <- ["%f", "%.0f", "%.2f", "%8.1f", "%-8.1f|", "%08.2f", "%+.1f", "%e", "%.2E", "%g", "%.2g", "%v"]
    ]
  printf "%s|%5s|%-5s|%.2s|%c|%3c|%%\n" "a" "b" "c" "def" 'x' 'y'
  printf "%*d|%.*f|%x\n" (4 :: Int) (1 :: Int) (1 :: Int) (2.25 :: Float) (-1 :: Int8)
  printf "%d %c\n" (10 ^ 20 :: Integer) (65 :: Int)
  check (printf "a%d" :: String)
  check (printf "a" 'b' :: String)
  check (printf "a%d" "b" :: String)
  check (printf "a%s" (1.5 :: Double) :: String)
