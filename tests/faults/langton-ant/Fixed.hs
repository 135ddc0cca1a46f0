module LangtonAnt where

import qualified Data.Set as S

data Heading = N | E | S | W deriving (Eq, Show)
data Ant = Ant { pos :: (Int, Int), facing :: Heading, black :: S.Set (Int, Int) }

right N = E
right E = S
right S = W
right W = N

left N = W
left W = S
left S = E
left E = N

forward (x, y) h = case h of
  N -> (x, y + 1)
  S -> (x, y - 1)
  E -> (x + 1, y)
  W -> (x - 1, y)

step :: Ant -> Ant
step (Ant p h cells)
  | p `S.member` cells = go (left h) (S.delete p cells)
  | otherwise          = go (right h) (S.insert p cells)
  where go h' = Ant (forward p h') h'

after n = iterate step (Ant (0, 0) N S.empty) !! n

summary :: Int -> ((Int, Int), Int)
summary n = (pos (after n), S.size (black (after n)))
