import Data.Foldable (foldl', toList)
import Data.Graph
import Data.Sequence (ViewL (..), (<|), (><), (|>))
import qualified Data.Sequence as Q
import Data.Tree
import Control.Exception

-- | Prints a value, or the first line of what it throws.
attempt :: Show a => a -> IO ()
attempt x = (evaluate (length (show x)) >> print x) `catch` \e -> putStrLn ("threw " ++ takeWhile (/= '\n') (show (e :: SomeException)))

main :: IO ()
main = do
  let q = Q.fromList [1 .. 12 :: Int]
      big n = foldl' (\s x -> if even x then s |> x else x <| s) Q.empty [1 .. n :: Int]
  print ((0 <| q) |> 13, Q.viewl (Q.take 2 q), Q.viewr (Q.take 2 q), Q.replicate 5 'x', Q.reverse q, Q.chunksOf 5 q)
  print (Q.update 3 0 q, Q.adjust' negate 11 q, Q.insertAt 99 0 q, Q.deleteAt 4 q, Q.lookup 12 q, Q.spanr (> 9) q, Q.breakl (> 2) q)
  print (Q.findIndicesR even q, Q.sortOn (`mod` 3) q, Q.inits (Q.take 2 q), Q.mapWithIndex (*) q, Q.scanl (+) 0 q, Q.take 2 q >>= Q.replicate 2)
  print [and [toList (Q.drop k s >< Q.take k s) == drop k l ++ take k l && Q.lookup k s == lookup k (zip [0 ..] l) | k <- [0 .. n]] | n <- [0, 1, 2, 9, 40, 90], let s = big n, let l = toList s]
  let drain s = case Q.viewl s of { EmptyL -> []; x :< rest -> x : drain rest }
  print (drain (big 30 >< big 25), length (Q.fromList [undefined, undefined]))
  attempt (Q.index q 12)
  let tree = unfoldTree (\n -> (n, [m | m <- [2 * n, 2 * n + 1], m < 7])) (1 :: Int)
  print (tree, flatten tree, levels tree, foldTree (\x xs -> x + sum xs) tree, flatten (tree >>= \x -> Node x [pure 0]))
  putStr (drawForest [fmap show tree])
  unfoldTreeM_BF (\n -> print n >> pure (n, [m | m <- [2 * n, 2 * n + 1], m < 6])) (1 :: Int) >>= print . flatten
  let graph = buildG (0, 6) [(0, 1), (1, 2), (2, 0), (2, 3), (4, 5), (4, 3), (6, 6)]
  print (graph, topSort graph, map flatten (scc graph), map flatten (components graph), reachable graph 1, path graph 3 0, indegree graph)
  print (stronglyConnComp [("a", 1, [2]), ("b", 2, [1, 3]), ("c", 3 :: Int, [9]), ("d", 4, [4])])
