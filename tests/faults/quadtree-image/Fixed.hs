module Quad where

data Quad = White | Black | Split Quad Quad Quad Quad deriving (Eq, Show)

node :: Quad -> Quad -> Quad -> Quad -> Quad
node a b c d
  | all (== White) parts = White
  | all (== Black) parts = Black
  | otherwise = Split a b c d
  where parts = [a, b, c, d]

overlay :: Quad -> Quad -> Quad
overlay White q = q
overlay Black _ = Black
overlay q White = q
overlay _ Black = Black
overlay (Split a b c d) (Split e f g h) =
  node (overlay a e) (overlay b f) (overlay c g) (overlay d h)

ink :: Int -> Quad -> Int
ink side = go (side * side)
  where
    go _ White = 0
    go area Black = area
    go area (Split a b c d) = sum (map (go (area `div` 4)) [a, b, c, d])

printCost :: Int -> [Quad] -> Int
printCost side = ink side . foldr overlay White
