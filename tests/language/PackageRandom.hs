import Data.Int
import Data.Word
import System.Random

main :: IO ()
main = do
  let g = mkStdGen 42
      some :: (Random a, Show a) => (a, a) -> IO ()
      some limits = print (take 6 (randomRs limits g), take 3 (randoms g `asTypeOf` [fst limits]))
  print (g, split g, mkStdGen (-1))
  mapM_ some [(1, 6 :: Int), (10, -10), (3, 3), (minBound, maxBound)]
  mapM_ some [(1, 100 :: Integer), (0, 2 ^ 64 - 1), (-5, 10 ^ 30)]
  some (-1, 2.5 :: Double)
  some (0, 10 :: Float)
  some ('a', 'z')
  some (False, True)
  some (3, 200 :: Word8)
  some (-100, 100 :: Int8)
  some (5, maxBound :: Word64)
  some ((1 :: Int, 'a'), (9, 'c'))
  print (fst (uniformR (1, 1000 :: Int) g), fst (uniform g) :: Bool)
  setStdGen g
  mapM randomRIO [(1, 6 :: Int), (1, 100)] >>= print
  newStdGen >>= print
  getStdGen >>= print
