import Data.Ord (comparing)
import qualified Data.Vector as V
import qualified Data.Vector.Mutable as MV
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector.Unboxed.Mutable as MU
import Control.Exception

-- | Prints a value, or what it throws without the place in the package that threw it.
attempt :: Show a => a -> IO ()
attempt x = (evaluate (length (show x)) >> print x) `catch` \e -> putStrLn ("threw " ++ cause (show (e :: SomeException)))
  where
    cause = dropWhile (== ' ') . reverse . takeWhile (/= ':') . reverse . takeWhile (/= '\n')

main :: IO ()
main = do
  let v = V.fromList [3, 1, 4, 1, 5, 9, 2, 9 :: Int]
      middle = V.slice 2 4 v
  print (Just middle, middle V.! 1, middle V.!? 4, V.last middle, V.tail middle V.++ V.take 1 v, V.splitAt 9 middle, V.reverse middle)
  print (middle V.// [(0, 0)], V.accum (+) middle [(1, 5)], V.imap (*) middle, V.zip middle v, V.concatMap (V.replicate 2) middle)
  print (V.span odd v, V.partition even v, V.elemIndices 1 v, V.maxIndex v, V.minIndex v, V.minimumBy (comparing even) v, V.uniq (V.map even v))
  print (V.scanl (+) 0 middle, V.prescanl (+) 0 middle, V.scanr1 (-) middle, V.foldr (-) 0 v, V.ifoldl (\s i x -> s + i * x) 0 v)
  print (V.generate 3 show, V.enumFromStepN 1 2 4 :: V.Vector Double, V.iterateN 3 succ 'a', V.constructN 5 (\done -> 1 + V.sum done :: Int))
  print (V.modify (\m -> MV.swap m 0 3) middle, middle, compare v middle, traverse Just middle, V.length (V.fromList [undefined, ()]))
  attempt (middle V.! 4)
  attempt (V.slice 3 2 middle)
  attempt (V.head (V.empty :: V.Vector Int))
  attempt (U.length (U.fromList [1, error "strict" :: Int] U.// [(0, 2)]))
  counts <- MU.new 3
  mapM_ (MU.modify counts (+ 1)) [0, 2, 2]
  frozen <- U.freeze counts
  MU.write counts 0 (7 :: Int)
  MU.grow counts 1 >>= U.freeze >>= \grown -> print (frozen, grown, U.zip frozen (U.map even grown), U.sum frozen)
