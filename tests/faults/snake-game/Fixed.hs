module SnakeGame where

type Cell = (Int, Int)
data Game = Game { body :: [Cell], food :: [Cell] }

advance :: Char -> Cell -> Cell
advance 'l' (x, y) = (x - 1, y)
advance 'r' (x, y) = (x + 1, y)
advance 'u' (x, y) = (x, y + 1)
advance _ (x, y) = (x, y - 1)

outside :: Cell -> Bool
outside (x, y) = x < 0 || y < 0 || x >= 4 || y >= 4

step :: Game -> Char -> Maybe Game
step (Game snake apples) key
  | outside next || next `elem` init snake = Nothing
  | next `elem` apples = Just (Game (next : snake) (filter (/= next) apples))
  | otherwise = Just (Game (next : init snake) apples)
  where next = advance key (head snake)

play :: String -> Maybe [Cell]
play = fmap body . foldl (\g key -> g >>= (`step` key)) (Just start)
  where start = Game [(0, 0)] [(1, 0), (2, 2)]

score :: String -> Int
score keys = maybe 0 (\snake -> 10 * (length snake - 1)) (play keys)
