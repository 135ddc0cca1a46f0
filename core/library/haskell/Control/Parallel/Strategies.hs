-- | Describing how to evaluate a structure. There is one processor, so a spark runs only when its value is needed.
module Control.Parallel.Strategies
  ( Eval, runEval, Strategy, NFData, using, withStrategy, dot, r0, rseq, rdeepseq, rpar, rparWith
  , evalTraversable, parTraversable, evalList, parList, parListChunk, parBuffer, parMap
  , evalTuple2, parTuple2, evalTuple3, parTuple3, ($|), ($||)
  ) where

import Control.DeepSeq
import Control.Monad

infixl 0 `using`

-- | Taking it apart does the evaluation that it stands for.
data Eval a = Evaluated a

type Strategy a = a -> Eval a

instance Functor Eval where
  fmap = liftM

instance Applicative Eval where
  pure = Evaluated
  (<*>) = ap

instance Monad Eval where
  Evaluated x >>= next = next x

runEval :: Eval a -> a
runEval (Evaluated x) = x

using :: a -> Strategy a -> a
using x strategy = runEval (strategy x)

withStrategy :: Strategy a -> a -> a
withStrategy = flip using

dot :: Strategy a -> Strategy a -> Strategy a
dot second first = second . withStrategy first

r0, rseq, rpar :: Strategy a
r0 = pure
rseq x = pure $! x
rpar = pure

rdeepseq :: NFData a => Strategy a
rdeepseq x = pure $!! x

rparWith :: Strategy a -> Strategy a
rparWith strategy = rpar `dot` strategy

evalTraversable, parTraversable :: Traversable t => Strategy a -> Strategy (t a)
evalTraversable = traverse
parTraversable = traverse . rparWith

evalList, parList :: Strategy a -> Strategy [a]
evalList = evalTraversable
parList = parTraversable

parListChunk, parBuffer :: Int -> Strategy a -> Strategy [a]
parListChunk _ = parList
parBuffer _ strategy = pure . map (withStrategy strategy)

parMap :: Strategy b -> (a -> b) -> [a] -> [b]
parMap strategy f = withStrategy (parList strategy) . map f

evalTuple2, parTuple2 :: Strategy a -> Strategy b -> Strategy (a, b)
evalTuple2 first second (a, b) = liftM2 (,) (first a) (second b)
parTuple2 first second = evalTuple2 (rparWith first) (rparWith second)

evalTuple3, parTuple3 :: Strategy a -> Strategy b -> Strategy c -> Strategy (a, b, c)
evalTuple3 first second third (a, b, c) = liftM3 (,,) (first a) (second b) (third c)
parTuple3 first second third = evalTuple3 (rparWith first) (rparWith second) (rparWith third)

($|), ($||) :: (a -> b) -> Strategy a -> a -> b
(f $| strategy) x = runEval (f <$> strategy x)
f $|| strategy = f $| rparWith strategy
