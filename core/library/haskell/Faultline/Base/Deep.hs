-- | The class of "Control.DeepSeq" alone, so that a type can have an instance without loading all the others.
--
-- An instance that defines nothing walks the constructors, so @deriving anyclass@ needs nothing of 'Generic'.
module Faultline.Base.Deep (NFData (..), Generic) where

import Faultline.Base.Reflect

class Generic a

class NFData a where
  rnf :: a -> ()
  rnf = walk

walk :: a -> ()
walk x = if sortOf x == Constructed then walkAll (fieldsOf x) else ()
  where
    walkAll [] = ()
    walkAll [final] = walk final
    walkAll (field : rest) = walk field `seq` walkAll rest
