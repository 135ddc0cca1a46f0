import Control.Monad
import Data.Array
import Data.Array.IO
import Data.Array.ST
import qualified Data.Array.Unboxed as U
import Control.Exception

-- | Prints a value, or the first line of what it throws.
attempt :: Show a => a -> IO ()
attempt x = (evaluate (length (show x)) >> print x) `catch` \e -> putStrLn ("threw " ++ takeWhile (/= '\n') (show (e :: SomeException)))

sieve :: Int -> U.UArray Int Bool
sieve limit = runSTUArray $ do
  prime <- newArray (2, limit) True
  forM_ [2 .. limit] $ \n -> readArray prime n >>= \yes -> when yes (forM_ [2 * n, 3 * n .. limit] (\m -> writeArray prime m False))
  pure prime

main :: IO ()
main = do
  let grid = listArray ((0, 'a'), (1 :: Int, 'b')) [1 :: Int ..]
      fibs = array (0, 50) ((0, 0) : (1, 1) : [(n, fibs ! (n - 1) + fibs ! (n - 2)) | n <- [2 .. 50]]) :: Array Int Integer
  print (Just grid, grid // [((1, 'a'), 0)], fmap negate grid, sum grid, fibs ! 50, bounds grid, indices grid)
  print (accumArray (flip (:)) [] (0, 2) [(n `mod` 3, n) | n <- [1 .. 7 :: Int]], accum (+) grid [((0, 'a'), 5)], ixmap (1, 2 :: Int) (* 5) fibs)
  print (traverse Just grid == Just grid, listArray (1, 0 :: Int) "" == listArray (5, 2) "", read (show grid) == grid)
  attempt (grid ! (2, 'a'))
  attempt (listArray (0, 2 :: Int) "ab" ! 2)
  attempt (listArray (0, 1 :: Int) [undefined, 'b'] ! 1)
  attempt (U.bounds (U.listArray (0, 1) [error "strict", 1] :: U.UArray Int Int))
  print ([n | (n, True) <- U.assocs (sieve 40)], U.amap (* 2) (U.array (0, 2) [(1, 4)] :: U.UArray Int Int))
  mutable <- newListArray (1, 3) "abc" :: IO (IOArray Int Char)
  before <- freeze mutable :: IO (Array Int Char)
  writeArray mutable 2 'x'
  getAssocs mutable >>= print
  mapArray succ mutable >>= getElems >>= putStrLn
  print (before, runSTArray (thaw before >>= \copy -> copy <$ writeArray copy 1 'z'), before)
  (newArray (0, 1) 0.5 :: IO (IOUArray Int Double)) >>= getElems >>= print
