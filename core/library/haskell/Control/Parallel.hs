-- | Hints for parallel evaluation. There is one processor, so a spark is dropped.
module Control.Parallel (par, pseq) where

infixr 0 `par`, `pseq`

par, pseq :: a -> b -> b
par _ result = result
pseq first result = first `seq` result
