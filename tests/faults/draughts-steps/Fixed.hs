module DraughtsSteps where

import qualified Data.Map as M

data Piece = Man | King deriving (Eq, Show)

type Board = M.Map (Int, Int) Piece

move :: Board -> ((Int, Int), (Int, Int)) -> Maybe Board
move b (from@(r, c), to@(r', c')) = do
  p <- M.lookup from b
  check (all (`elem` [1 .. 8]) [r', c'])
  check (abs (c' - c) == 1)
  check (M.notMember to b)
  check (r' == r + 1 || (p == King && r' == r - 1))
  return (M.insert to (if r' == 8 then King else p) (M.delete from b))
  where check ok = if ok then Just () else Nothing

start :: Board
start = M.fromList [((1, 1), Man), ((2, 2), Man), ((7, 3), Man), ((3, 3), King)]

play :: [((Int, Int), (Int, Int))] -> Maybe [((Int, Int), Piece)]
play = fmap M.toList . foldl (\mb m -> mb >>= (`move` m)) (Just start)
