-- | The overloading classes, and the list functions behind generalised comprehensions.
module GHC.Exts (IsList (..), IsString (..), Down (..), sortWith, groupWith, the) where

import Data.Function (on)
import Data.List (groupBy, sortBy)
import Data.Ord
import Data.String
import Faultline.Base.IsList

sortWith :: Ord b => (a -> b) -> [a] -> [a]
sortWith key = sortBy (comparing key)

groupWith :: Ord b => (a -> b) -> [a] -> [[a]]
groupWith key = groupBy ((==) `on` key) . sortWith key

the :: Eq a => [a] -> a
the [] = error "GHC.Exts.the: empty list"
the (x : rest) = if all (== x) rest then x else error "GHC.Exts.the: non-identical list"
