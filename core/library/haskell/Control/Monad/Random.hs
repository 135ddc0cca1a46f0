-- | Monads that carry a random generator.
module Control.Monad.Random (module Control.Monad.Random, module Exported) where

import Control.Monad as Exported
import Control.Monad.Fix as Exported
import Control.Monad.Trans as Exported
import Control.Monad.Trans.State
import Data.Foldable (toList)
import Data.Functor.Identity
import System.Random as Exported hiding (uniform)

newtype RandT g m a = RandT (StateT g m a) deriving (Functor, Applicative, Monad, MonadFail, MonadIO, MonadTrans)

type Rand g = RandT g Identity

class Monad m => MonadRandom m where
  getRandom :: Random a => m a
  getRandoms :: Random a => m [a]
  getRandomR :: Random a => (a, a) -> m a
  getRandomRs :: Random a => (a, a) -> m [a]

instance (RandomGen g, Monad m) => MonadRandom (RandT g m) where
  getRandom = RandT (state random)
  getRandoms = randoms <$> RandT (state split)
  getRandomR = RandT . state . randomR
  getRandomRs limits = randomRs limits <$> RandT (state split)

instance MonadRandom IO where
  getRandom = randomIO
  getRandoms = randoms <$> newStdGen
  getRandomR = randomRIO
  getRandomRs limits = randomRs limits <$> newStdGen

instance MonadRandom m => MonadRandom (StateT s m) where
  getRandom = lift getRandom
  getRandoms = lift getRandoms
  getRandomR = lift . getRandomR
  getRandomRs = lift . getRandomRs

liftRand :: (g -> (a, g)) -> Rand g a
liftRand = RandT . state

runRand :: Rand g a -> g -> (a, g)
runRand (RandT action) = runState action

evalRand :: Rand g a -> g -> a
evalRand action = fst . runRand action

execRand :: Rand g a -> g -> g
execRand action = snd . runRand action

evalRandIO :: Rand StdGen a -> IO a
evalRandIO action = evalRand action <$> newStdGen

runRandT :: RandT g m a -> g -> m (a, g)
runRandT (RandT action) = runStateT action

evalRandT :: Monad m => RandT g m a -> g -> m a
evalRandT (RandT action) = evalStateT action

uniform :: (Foldable t, MonadRandom m) => t a -> m a
uniform choices
  | null choices = error "Control.Monad.Random.Class.uniform: empty collection"
  | otherwise = (toList choices !!) <$> getRandomR (0, length choices - 1)
