module FractranSteps where

type Program = [(Integer, Integer)]

applies :: Integer -> (Integer, Integer) -> Bool
applies n (p, q) = (n * p) `mod` q == 0

trace :: Program -> Integer -> [Integer]
trace prog start = start : go prog start
  where
    go [] _ = []
    go fs@(f:rest) n
      | applies n f =
          let m = n * fst f `div` snd f
          in m : go fs m
      | otherwise = go rest n

result :: Program -> Integer -> Integer
result prog = last . trace prog
