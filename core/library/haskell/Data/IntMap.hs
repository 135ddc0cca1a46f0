-- | Maps with 'Int' keys and lazy values.
module Data.IntMap (module Data.IntMap.Lazy) where

import Data.IntMap.Lazy
