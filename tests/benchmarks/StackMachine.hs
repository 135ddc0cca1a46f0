-- A stack machine in the library's State monad, with records.
import Control.Monad
import Control.Monad.State

data Instruction = Push Int | Add | Multiply | Duplicate | Swap | Drop deriving (Eq, Show)

data Machine = Machine {stack :: [Int], steps :: !Int}

pop :: State Machine Int
pop = do
  values <- gets stack
  case values of
    [] -> return 0
    top : rest -> top <$ modify (\machine -> machine {stack = rest})

push :: Int -> State Machine ()
push value = value `seq` modify (\machine -> machine {stack = value : stack machine})

execute :: Instruction -> State Machine ()
execute instruction = do
  modify (\machine -> machine {steps = steps machine + 1})
  case instruction of
    Push value -> push value
    Add -> liftM2 (+) pop pop >>= push
    Multiply -> liftM2 (\a b -> a * b `mod` 65521) pop pop >>= push
    Duplicate -> pop >>= \value -> push value >> push value
    Swap -> do
      a <- pop
      b <- pop
      mapM_ push [a, b]
    Drop -> void pop

square :: Int -> [Instruction]
square n = [Duplicate, Multiply, Push n, Push 0, Swap, Add, Add, Push 1, Drop]

main :: IO ()
main = print (sum [result seed | seed <- [1 .. 150]])
  where
    result seed = case execState (forM_ [1 .. 100] (mapM_ execute . square)) (Machine [seed] 0) of
      Machine values count -> sum values + count
