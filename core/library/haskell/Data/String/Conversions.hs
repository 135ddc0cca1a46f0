-- | Converting between strings and texts.
module Data.String.Conversions where

import qualified Data.Text as Strict
import qualified Faultline.Text.Lazy as Lazy

class ConvertibleStrings a b where
  convertString :: a -> b

cs :: ConvertibleStrings a b => a -> b
cs = convertString

instance ConvertibleStrings String String where convertString = id
instance ConvertibleStrings String Strict.Text where convertString = Strict.pack
instance ConvertibleStrings String Lazy.Text where convertString = Lazy.pack
instance ConvertibleStrings Strict.Text String where convertString = Strict.unpack
instance ConvertibleStrings Strict.Text Strict.Text where convertString = id
instance ConvertibleStrings Strict.Text Lazy.Text where convertString = Lazy.pack . Strict.unpack
instance ConvertibleStrings Lazy.Text String where convertString = Lazy.unpack
instance ConvertibleStrings Lazy.Text Strict.Text where convertString = Strict.pack . Lazy.unpack
instance ConvertibleStrings Lazy.Text Lazy.Text where convertString = id
