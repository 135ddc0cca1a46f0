module TwoPassAssembler where

import Control.Monad.State

data Instr = Label String | Jump String | Push Int | Add

size :: Instr -> Int
size (Label _) = 0
size Add = 1
size _ = 2

scan :: Instr -> State (Int, [(String, Int)]) ()
scan (Label l) = modify (\(pc, t) -> (pc, (l, pc) : t))
scan i = modify (\(pc, t) -> (pc + size i, t))

assemble :: [Instr] -> Either String [Int]
assemble prog = concat <$> mapM emit prog
  where
    table = snd (execState (mapM_ scan prog) (0, []))
    emit (Label _) = return []
    emit Add = return [1]
    emit (Push n) = do
      when (n < 0 || n > 255) (Left "range")
      return [2, n]
    emit (Jump l) = maybe (Left l) (\a -> Right [3, a]) (lookup l table)
