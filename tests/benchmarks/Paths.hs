-- Shortest paths across a weighted grid, with Data.Map and Data.Set.
import qualified Data.Map as Map
import qualified Data.Set as Set

type Cell = (Int, Int)

side :: Int
side = 110

cost :: Cell -> Int
cost (x, y) = 1 + (x * x + 3 * x * y + 7 * y) `mod` 9

neighbours :: Cell -> [Cell]
neighbours (x, y) = filter inside [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
  where
    inside (a, b) = all (\c -> c >= 0 && c < side) [a, b]

distances :: Cell -> Map.Map Cell Int
distances start = go (Set.singleton (0, start)) Map.empty
  where
    go frontier settled = case Set.minView frontier of
      Nothing -> settled
      Just ((distance, cell), rest)
        | cell `Map.member` settled -> go rest settled
        | otherwise ->
            let steps = [(distance + cost next, next) | next <- neighbours cell]
             in go (foldr Set.insert rest steps) (Map.insert cell distance settled)

main :: IO ()
main = print (found Map.! (side - 1, side - 1), sum (Map.elems found), Map.size histogram)
  where
    found = distances (0, 0)
    histogram = Map.fromListWith (+) [(distance, 1 :: Int) | distance <- Map.elems found]
