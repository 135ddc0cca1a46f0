-- | The types of unboxed vectors: boxed ones whose elements are all evaluated.
module Faultline.Vector.Unboxed where

import qualified Data.Vector as Boxed
import Faultline.Array.Unboxed
import Faultline.Base.Deep
import Faultline.Base.IsList (IsList (..))

newtype Vector a = Vector {boxed :: Boxed.Vector a} deriving (Eq, Ord, Semigroup, Monoid)

newtype MVector s a = MVector {unMVector :: Boxed.MVector s a}

instance Show a => Show (Vector a) where
  showsPrec precedence = showsPrec precedence . boxed

instance NFData (Vector a)

instance Unbox a => IsList (Vector a) a where
  fromList = settled . Boxed.fromList
  toList = Boxed.toList . boxed

settled :: Unbox a => Boxed.Vector a -> Vector a
settled items = Boxed.foldr settle (Vector items) items
