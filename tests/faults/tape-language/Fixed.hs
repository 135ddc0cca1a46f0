module Tape where

data Cmd = Inc | Dec | Lft | Rgt | Out | Loop [Cmd] deriving (Eq, Show)

data Machine = Machine { before :: [Int], cell :: Int, after :: [Int], output :: [Int] }

pop :: [Int] -> (Int, [Int])
pop [] = (0, [])
pop (x:xs) = (x, xs)

step :: Machine -> Cmd -> Machine
step m cmd = case cmd of
  Inc -> m { cell = cell m + 1 }
  Dec -> m { cell = cell m - 1 }
  Lft -> let (x, xs) = pop (before m)
         in m { before = xs, cell = x, after = cell m : after m }
  Rgt -> let (x, xs) = pop (after m)
         in m { before = cell m : before m, cell = x, after = xs }
  Out -> m { output = cell m : output m }
  Loop body
    | cell m /= 0 -> step (foldl step m body) cmd
    | otherwise -> m

run :: [Cmd] -> [Int]
run = reverse . output . foldl step (Machine [] 0 [] [])
