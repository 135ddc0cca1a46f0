-- | Pseudo-random numbers. The global generator starts from a fixed seed, so every run repeats.
module System.Random
  ( RandomGen (next, split, genRange, genWord32, genWord64), StdGen, mkStdGen
  , Random (..), Uniform, UniformRange, uniform, uniformR
  , randomIO, randomRIO, getStdGen, setStdGen, newStdGen, initStdGen, getStdRandom
  ) where

import Control.Monad.IO.Class
import Data.IORef
import Data.Int
import Data.Word
import Faultline.Random.Generator
import System.IO.Unsafe (unsafePerformIO)

class Random a where
  randomR :: RandomGen g => (a, a) -> g -> (a, g)
  random :: RandomGen g => g -> (a, g)
  randomRs :: RandomGen g => (a, a) -> g -> [a]
  randomRs limits = stream (randomR limits)
  randoms :: RandomGen g => g -> [a]
  randoms = stream random

stream :: (g -> (a, g)) -> g -> [a]
stream draw g = case draw g of (!x, later) -> x : stream draw later

class Random a => Uniform a

class Random a => UniformRange a

uniform :: (RandomGen g, Uniform a) => g -> (a, g)
uniform = random

uniformR :: (RandomGen g, UniformRange a) => (a, a) -> g -> (a, g)
uniformR = randomR

instance Random Int where
  randomR = between maskedUpTo
  random = nextBits

instance Random Integer where
  randomR = between integerUpTo
  random = truncated

instance Random Double where
  randomR = interpolate unitDouble
  random = drawing (1 -) . unitDouble

instance Random Float where
  randomR = interpolate unitFloat
  random = drawing (1 -) . unitFloat

instance Random Bool where
  randomR (a, b) g = if a == b then (a, g) else random g
  random = drawing odd . nextBits

instance Random Char where
  randomR (a, b) = drawing toEnum . between scaledUpTo (fromEnum a, fromEnum b)
  random = drawing toEnum . scaledUpTo (fromEnum (maxBound :: Char))

instance (Random a, Random b) => Random (a, b) where
  randomR ((a1, b1), (a2, b2)) g = let (a, later) = randomR (a1, a2) g in drawing ((,) a) (randomR (b1, b2) later)
  random g = let (a, later) = random g in drawing ((,) a) (random later)

instance (Random a, Random b, Random c) => Random (a, b, c) where
  randomR ((a1, b1, c1), (a2, b2, c2)) = drawing flatten . randomR ((a1, (b1, c1)), (a2, (b2, c2)))
  random = drawing flatten . random

flatten :: (a, (b, c)) -> (a, b, c)
flatten (a, (b, c)) = (a, b, c)

instance Random Int8 where
  randomR = narrow maskedUpTo
  random = truncated

instance Random Int16 where
  randomR = narrow maskedUpTo
  random = truncated

instance Random Int32 where
  randomR = narrow maskedUpTo
  random = truncated

instance Random Int64 where
  randomR = narrow maskedUpTo
  random = truncated

instance Random Word where
  randomR = narrow maskedUpTo
  random = truncated

instance Random Word8 where
  randomR = narrow scaledUpTo
  random = truncated

instance Random Word16 where
  randomR = narrow scaledUpTo
  random = truncated

instance Random Word32 where
  randomR = narrow scaledUpTo
  random = truncated

instance Random Word64 where
  randomR = narrow maskedUpTo
  random = truncated

instance Uniform Bool
instance Uniform Char
instance Uniform Int
instance Uniform Int8
instance Uniform Int16
instance Uniform Int32
instance Uniform Int64
instance Uniform Word
instance Uniform Word8
instance Uniform Word16
instance Uniform Word32
instance Uniform Word64
instance (Uniform a, Uniform b) => Uniform (a, b)

instance UniformRange Bool
instance UniformRange Char
instance UniformRange Int
instance UniformRange Integer
instance UniformRange Double
instance UniformRange Float
instance UniformRange Int8
instance UniformRange Int16
instance UniformRange Int32
instance UniformRange Int64
instance UniformRange Word
instance UniformRange Word8
instance UniformRange Word16
instance UniformRange Word32
instance UniformRange Word64

global :: IORef StdGen
global = unsafePerformIO (newIORef (mkStdGen 2027))
{-# NOINLINE global #-}

getStdRandom :: MonadIO m => (StdGen -> (a, StdGen)) -> m a
getStdRandom draw = liftIO $ do
  (x, !later) <- fmap draw (readIORef global)
  writeIORef global later
  pure x

getStdGen, newStdGen, initStdGen :: MonadIO m => m StdGen
getStdGen = liftIO (readIORef global)
newStdGen = getStdRandom (\g -> case split g of (kept, given) -> (given, kept))
initStdGen = newStdGen

setStdGen :: MonadIO m => StdGen -> m ()
setStdGen = liftIO . writeIORef global

randomIO :: (Random a, MonadIO m) => m a
randomIO = getStdRandom random

randomRIO :: (Random a, MonadIO m) => (a, a) -> m a
randomRIO = getStdRandom . randomR
