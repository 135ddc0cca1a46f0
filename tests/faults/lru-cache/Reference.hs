module LruCache where

import Data.List (delete)

data Cache = Cache { size :: Int, pages :: [Int], misses :: Int }

fresh :: Int -> Cache
fresh room = Cache room [] 0

touch :: Cache -> Int -> Cache
touch (Cache room held count) page = Cache room (take room (page : delete page held)) count'
  where count' = if page `elem` held then count else succ count

simulate :: Int -> [Int] -> Cache
simulate room requests = serve requests (fresh room)
  where
    serve [] cache = cache
    serve (page : later) cache = serve later (touch cache page)

faults :: Int -> [Int] -> Int
faults room requests = misses (simulate room requests)
