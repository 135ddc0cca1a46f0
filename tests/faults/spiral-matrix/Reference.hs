module SpiralMatrix where

chunks :: Int -> [a] -> [[a]]
chunks width items
  | width < 1 = error "the width must be positive"
  | otherwise = map (take width) (takeWhile (not . null) (iterate (drop width) items))

numbered :: Int -> Int -> [[Int]]
numbered height width = [[i * width + j | j <- [1 .. width]] | width > 0, i <- [0 .. height - 1]]

spiral :: [[a]] -> [a]
spiral [] = []
spiral (first : others)
  | any ((/= length first) . length) others = error "not a matrix"
  | null first = []
  | otherwise = first ++ map last others ++ spiral (reverse (map (reverse . init) others))

lastVisited :: Int -> Int -> Int
lastVisited height width = head (reverse (spiral (numbered height width)))
