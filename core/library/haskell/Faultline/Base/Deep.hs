-- | The class of "Control.DeepSeq" alone, so that a type can have an instance without loading all the others.
--
-- An instance that defines nothing walks the value's constructors, so @deriving anyclass@ needs no @Generic@.
module Faultline.Base.Deep (NFData (..)) where

import Faultline.Base.Reflect

class NFData a where
  rnf :: a -> ()
  rnf = walk

walk :: a -> ()
walk x = if sortOf x == Constructed then walkAll (fieldsOf x) else ()
  where
    walkAll [] = ()
    walkAll [final] = walk final
    walkAll (field : rest) = walk field `seq` walkAll rest
