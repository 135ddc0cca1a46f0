-- Data.List: values and errors.
import Control.Exception
import Data.List
import Data.Ord

-- | Prints a value as far as it is defined, and then the first line of the exception.
check :: Show a => a -> IO ()
check x = (mapM_ (\c -> evaluate c >>= putChar) (show x) `catch` report) >> putChar '\n'
  where
    report problem = putStr (" ! " ++ takeWhile (/= '\n') (show (problem :: SomeException)))

samples :: [[Int]]
samples = [[], [1], [2, 1], [3, 1, 2, 1], [1, 1, 2, 3, 3, 1]]

each :: Show a => ([Int] -> a) -> IO ()
each f = mapM_ (check . f) samples

pairs :: Show a => ([Int] -> [Int] -> a) -> IO ()
pairs f = check [f xs ys | xs <- samples, ys <- samples]

counts :: Show a => (Int -> [Int] -> a) -> IO ()
counts f = check [f n xs | n <- [-1, 0, 1, 3, 9], xs <- samples]

main :: IO ()
main = do
  mapM_ each [head, last, maximum, minimum, foldr1 (-), foldl1 (-), foldl1' (-), (!! 2), (!! (-1)), (`genericIndex` 2)]
  mapM_ each [tail, init, take 5 . cycle]
  each (maximumBy (comparing even))
  each (minimumBy (comparing even))
  each (\xs -> (sum xs, product xs, length xs, genericLength xs, uncons xs, reverse xs, intersperse 0 xs))
  each (\xs -> (scanl (-) 0 xs, scanl' (-) 0 xs, scanl1 (-) xs, scanr (-) 0 xs, scanr1 (-) xs, foldr (-) 0 xs, foldl (-) 0 xs))
  each (\xs -> (takeWhile odd xs, dropWhile odd xs, dropWhileEnd odd xs, span odd xs, break even xs, partition odd xs))
  each (\xs -> (group xs, groupBy (<) xs, inits xs, tails xs, nub xs, nubBy (<) xs, delete 1 xs))
  each (\xs -> (sort xs, sortOn even xs, sortOn Down xs, insert 2 xs, deleteBy (<) 2 xs))
  each (\xs -> (find even xs, elemIndex 1 xs, elemIndices 1 xs, findIndex even xs, findIndices odd xs, lookup 1 (zip xs "abcdef")))
  each (\xs -> (mapAccumL (\s x -> (s + x, s)) 0 xs, mapAccumR (\s x -> (s + x, s)) 0 xs))
  mapM_ pairs [(\\), union, intersect, unionBy (<), intersectBy (<), deleteFirstsBy (<), zipWith (-)]
  mapM_ pairs [isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf, (==), (<), (>=)]
  pairs stripPrefix
  mapM_ counts [take, drop, genericTake, genericDrop]
  mapM_ counts [splitAt, genericSplitAt]
  check (subsequences "abcd", permutations "abcd", map (take 4) (take 30 (permutations [1 ..])))
  check (transpose samples, intercalate [0] samples, concat samples, transpose ["", "ab", "", "c"])
  check (unfoldr (\n -> if n > 3 then Nothing else Just (n, n + 1)) 0, take 3 (iterate' (* 2) 1), genericReplicate 2 'a')
  check (zip4 "ab" [1 ..] "cde" [True, False], unzip3 (zip3 "ab" "cd" "ef"), unzip7 (zip7 "a" "b" "c" "d" "e" "f" "gh"))
  check (map lines ["", "\n", "a", "a\n", "a\n\nb", "a\r\nb\n\n"], map words ["", " ", " a\tb\n c\160d "])
  check (unlines ["a", ""], unwords [], unwords ["a", "", "b"])
