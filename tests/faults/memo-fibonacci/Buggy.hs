module MemoFibonacci where

import Control.Monad.State
import qualified Data.Map as Map

type Memo = Map.Map Int Integer

fibM :: Int -> State Memo Integer
fibM n
  | n < 2 = return (toInteger n)
  | otherwise = do
      table <- get
      case Map.lookup n table of
        Just v -> return v
        Nothing -> do
          a <- fibM (n - 1)
          b <- fibM (n - 2)
          put (Map.insert n (a + b) table)
          return (a + b)

fib :: Int -> Integer
fib n = evalState (fibM n) Map.empty

fibs :: [Int] -> [Integer]
fibs ns = evalState (mapM fibM ns) Map.empty

cached :: [Int] -> [Int]
cached ns = Map.keys (execState (mapM_ fibM ns) Map.empty)
