-- How much of its arguments each function evaluates, and in what order.
import Control.Exception
import Control.Monad
import Data.Either
import Data.Foldable
import Data.List
import Data.Maybe
import System.IO.Unsafe

-- | Prints a value as far as it is defined, and then the first line of the exception.
check :: Show a => a -> IO ()
check x = (mapM_ (\c -> evaluate c >>= putChar) (show x) `catch` report) >> putChar '\n'
  where
    report problem = putStr (" ! " ++ takeWhile (/= '\n') (show (problem :: SomeException)))

first, second :: a
first = error "first"
second = error "second"

-- | A list that fails after three elements.
cut :: [Int]
cut = 1 : 1 : 2 : first

-- | Prints the arguments of each call.
spy :: (Int -> Int -> a) -> Int -> Int -> a
spy f x y = unsafePerformIO (putStr (show (x, y)) >> return (f x y))

main :: IO ()
main = do
  mapM_ (check . ($ cut))
    [ init, take 3, take 4, drop 2, intersperse 0, nub, delete 1, (\\ [1]), (`union` [5]), (`intersect` [1]), union [5]
    , scanl (+) 0, scanl1 (+), scanr const 0, scanr1 const, dropWhileEnd even, insert 0, insert 2, findIndices odd
    , fst . span odd, fst . splitAt 3, snd . partition odd, zipWith (+) [1, 2, 3], flip (zipWith (+)) [1, 2, 3]
    , fst . unzip . map (\x -> (x, x)), snd . mapAccumL (\s x -> (s + x, s)) 0, mapMaybe Just, fst . partitionEithers . map Left
    ]
  mapM_ (check . ($ cut)) [group, inits, map (take 1) . tails, subsequences, map (take 1) . permutations, transpose . replicate 2]
  mapM_ (check . ($ cut)) [elem 2, any even, all odd, isPrefixOf [1, 1, 2], isInfixOf [2], (== [1, 2]), (< [2]), isSubsequenceOf [2]]
  check (transpose ([1] : first :: [[Int]]))
  check (lines ("a\nb" ++ first))
  check (words ("a b" ++ first))
  check (unwords ("a" : "b" : first))
  check (unlines ("a" : first))
  check (intercalate "," ("a" : "b" : first))
  check (take 0 (first :: String), zip "" (first :: String), length [first, second])
  check (foldl (\_ x -> x) first [second, 1], foldr const 0 [1, first], foldl1 (\_ x -> x) [first, 2])
  check (foldl' (\_ x -> x) 0 [first, 1])
  check (maximumBy (\_ _ -> LT) [first, 1])
  check (null (intersect first ""))
  check (length (sortOn (first :: Int -> Int) [1]))
  forM_ [(+), (-), (*), div, mod, quot, rem, max, min, gcd, lcm, (^)] (\f -> check (f first second :: Int) >> check (f first 0))
  forM_ [(+), div, mod, quot, rem, max, gcd, lcm] (\f -> check (f first second :: Integer) >> check (f first 0))
  forM_ [(==), (<), (<=), (>), (>=)] (\f -> check (f (first :: Int) second))
  forM_ [(==), (<), (<=), (>), (>=)] (\f -> check (f (first :: Double) second))
  check (False && first, True || first, fst (uncurry (\_ _ -> (1, 2)) first), fromMaybe first (Just 1))
  check (Nothing >> first :: Maybe Int, [] >> first :: [Int], EQ <> LT <> first, compare (1, first :: Int) (2, second))
  check (sortBy (spy compare) [5, 3, 1, 2, 4, 4, 9, 8, 7, 0, 6])
  check (head (sortBy (spy compare) [5, 3, 4, 1, 2, 9, 7, 8, 0, 6]))
  check (nubBy (spy (==)) [1, 2, 1, 3], groupBy (spy (==)) [1, 1, 2], insertBy (spy compare) 2 [1, 3])
  check (maximumBy (spy compare) [1, 3, 2], minimumBy (spy compare) [2, 1, 3])
  check (unionBy (spy (==)) [1, 2] [2, 3], intersectBy (spy (==)) [1, 2] [2, 3])
  check (take 3 (foldr (:) [] [1 ..]), find even [1 ..], asum (map Just [1 ..]), take 2 <$> Just (cycle [1]))
