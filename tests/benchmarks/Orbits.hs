-- Doubles through a user's Num instance, with references and a loop in IO.
import Control.Monad
import Data.IORef
import Text.Printf

data Vector = Vector Double Double

instance Num Vector where
  Vector a b + Vector c d = Vector (a + c) (b + d)
  Vector a b * Vector c d = Vector (a * c) (b * d)
  negate (Vector a b) = Vector (negate a) (negate b)
  abs (Vector a b) = Vector (abs a) (abs b)
  signum (Vector a b) = Vector (signum a) (signum b)
  fromInteger n = Vector (fromInteger n) (fromInteger n)

data Body = Body {position :: Vector, velocity :: Vector}

scale :: Double -> Vector -> Vector
scale k = (Vector k k *)

size :: Vector -> Double
size (Vector a b) = sqrt (a * a + b * b)

advance :: [Body] -> [Body]
advance bodies = map move bodies
  where
    move (Body here speed) =
      let speed' = speed + scale 0.001 (sum [pull (position other - here) | other <- bodies])
       in Body (here + scale 0.001 speed') speed'
    pull offset = scale (1 / (size offset + 0.5) ^ 3) offset

main :: IO ()
main = do
  system <- newIORef [Body (Vector (k / 2) (1 - k * k / 9)) (Vector (k / 10) 0) | k <- [1 .. 5]]
  spread <- newIORef 0
  replicateM_ 6000 $ do
    modifyIORef system advance
    bodies <- readIORef system
    modifyIORef' spread (+ maximum (map (size . position) bodies))
  readIORef spread >>= printf "%.3f\n"
