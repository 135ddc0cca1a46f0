module LazyPrimes where

primes :: [Int]
primes = 2 : filter isPrime [3, 5 ..]

isPrime :: Int -> Bool
isPrime n = n > 1 && all (\p -> n `mod` p /= 0) (takeWhile (\p -> p * p <= n) primes)

nthPrime :: Int -> Int
nthPrime n = primes !! (n - 1)

primesBelow :: Int -> [Int]
primesBelow limit = filter (< limit) primes

nextPrime :: Int -> Int
nextPrime n = head (dropWhile (<= n) primes)

primorial :: Int -> Int
primorial n
  | n < 2 = 1
  | otherwise = product (primesBelow (n + 1))

gapAfter :: Int -> Int
gapAfter n
  | isPrime n = nextPrime n - n
  | otherwise = 0
