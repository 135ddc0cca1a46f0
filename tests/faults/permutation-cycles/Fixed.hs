module PermutationCycles where

type Perm = [Int]

image :: Perm -> Int -> Int
image p i = p !! (i - 1)

orbit :: Perm -> Int -> [Int]
orbit p start = start : takeWhile (/= start) (tail (iterate (image p) start))

cycles :: Perm -> [[Int]]
cycles p = go [1 .. length p]
  where
    go [] = []
    go (i : is) = let c = orbit p i in c : go (filter (`notElem` c) is)

order :: Perm -> Int
order = foldr lcm 1 . map length . cycles

isEven :: Perm -> Bool
isEven p = even (length p - length (cycles p))

profile :: Perm -> (Int, Bool)
profile p = (order p, isEven p)

riffle :: Int -> Perm
riffle n = concat [[i, i + n] | i <- [1 .. n]]
