-- Arrays: a lazy table for the longest common subsequence, and a mutable sieve.
import Control.Monad
import Data.Array
import Data.Array.ST

common :: String -> String -> Int
common first second = table ! (0, 0)
  where
    (m, n) = (length first, length second)
    (xs, ys) = (listArray (0, m - 1) first, listArray (0, n - 1) second)
    table = array ((0, 0), (m, n)) [((i, j), entry i j) | i <- [0 .. m], j <- [0 .. n]]
    entry i j
      | i == m || j == n = 0
      | xs ! i == ys ! j = 1 + table ! (i + 1, j + 1)
      | otherwise = max (table ! (i + 1, j)) (table ! (i, j + 1))

primality :: Int -> Array Int Bool
primality limit = runSTArray $ do
  prime <- newArray (2, limit) True
  forM_ (takeWhile (\p -> p * p <= limit) [2 ..]) $ \p -> do
    isPrime <- readArray prime p
    when isPrime $ forM_ [p * p, p * p + p .. limit] $ \multiple -> writeArray prime multiple False
  return prime

main :: IO ()
main = print (common (digits 3) (digits 7), length (filter id (elems (primality 200000))))
  where
    digits base = take 350 (concatMap show (iterate (* base) (1 :: Integer)))
