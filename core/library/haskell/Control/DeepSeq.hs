-- | Evaluating a value completely.
module Control.DeepSeq (NFData (..), deepseq, force, ($!!), (<$!!>), rwhnf) where

import Data.Complex
import Data.Functor.Identity
import Data.Int
import Data.List.NonEmpty (NonEmpty)
import Data.Monoid
import Data.Ord
import Data.Ratio
import Data.Word
import Faultline.Base.Deep
import Numeric.Natural

infixr 0 `deepseq`, $!!
infixl 4 <$!!>

rwhnf :: a -> ()
rwhnf x = x `seq` ()

deepseq :: NFData a => a -> b -> b
deepseq x result = rnf x `seq` result

force :: NFData a => a -> a
force x = deepseq x x

($!!) :: NFData a => (a -> b) -> a -> b
f $!! x = deepseq x (f x)

(<$!!>) :: (Monad m, NFData b) => (a -> b) -> m a -> m b
f <$!!> action = action >>= \x -> return $!! f x

elements :: (Foldable t, NFData a) => t a -> ()
elements = foldr deepseq ()

instance NFData Int where rnf = rwhnf
instance NFData Integer where rnf = rwhnf
instance NFData Double where rnf = rwhnf
instance NFData Char where rnf = rwhnf
instance NFData Bool where rnf = rwhnf
instance NFData Float
instance NFData Ordering
instance NFData ()
instance NFData Natural
instance NFData Int8
instance NFData Int16
instance NFData Int32
instance NFData Int64
instance NFData Word
instance NFData Word8
instance NFData Word16
instance NFData Word32
instance NFData Word64
instance NFData (a -> b)
instance NFData a => NFData (Ratio a)
instance NFData a => NFData [a] where rnf = elements
instance NFData a => NFData (Maybe a) where rnf = elements
instance NFData a => NFData (NonEmpty a) where rnf = elements
instance NFData a => NFData (Complex a) where rnf = elements
instance NFData a => NFData (Identity a) where rnf = elements
instance NFData a => NFData (Down a) where rnf = elements
instance NFData a => NFData (Sum a) where rnf = elements
instance NFData a => NFData (Product a) where rnf = elements

instance (NFData a, NFData b) => NFData (Either a b) where
  rnf = either rnf rnf

instance (NFData a, NFData b) => NFData (a, b) where
  rnf (a, b) = deepseq a (rnf b)

instance (NFData a, NFData b, NFData c) => NFData (a, b, c) where
  rnf (a, b, c) = rnf (a, (b, c))

instance (NFData a, NFData b, NFData c, NFData d) => NFData (a, b, c, d) where
  rnf (a, b, c, d) = rnf (a, (b, c, d))

instance (NFData a, NFData b, NFData c, NFData d, NFData e) => NFData (a, b, c, d, e) where
  rnf (a, b, c, d, e) = rnf (a, (b, c, d, e))
