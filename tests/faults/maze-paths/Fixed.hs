module MazePaths where

type Maze = [String]
type Cell = (Int, Int)

inside :: Maze -> Cell -> Bool
inside m (r, c) = r < length m && c < length (head m)

wall :: Maze -> Cell -> Bool
wall m (r, c) = m !! r !! c == '#'

exit :: Maze -> Cell
exit m = (length m - 1, length (head m) - 1)

routes :: Maze -> Cell -> [String]
routes m (r, c)
  | (r, c) == exit m = [""]
  | otherwise =
      [ step : rest
      | (step, next) <- [('D', (r + 1, c)), ('R', (r, c + 1))]
      , inside m next
      , not (wall m next)
      , rest <- routes m next ]

solve :: Maze -> [String]
solve m = if wall m (0, 0) then [] else routes m (0, 0)

countRoutes :: Maze -> Int
countRoutes = length . solve
