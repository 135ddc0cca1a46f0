module LruCache where

data Cache = Cache { size :: Int, pages :: [Int], misses :: Int }

fresh :: Int -> Cache
fresh n = Cache { size = n, pages = [], misses = 0 }

touch :: Cache -> Int -> Cache
touch c p
  | p `elem` pages c = c { pages = p : filter (/= p) (pages c) }
  | otherwise = c { pages = take (size c) (p : pages c)
                  , misses = misses c + 1 }

simulate :: Int -> [Int] -> Cache
simulate n = foldl touch (fresh n)

faults :: Int -> [Int] -> Int
faults n = misses . simulate n
