-- | The type of lazy text, which is as lazy as the string that it wraps.
module Faultline.Text.Lazy where

import Data.String (IsString (..))
import Faultline.Base.Deep
import Faultline.Base.Format (PrintfArg (..), formatString)
import qualified Faultline.Text.Strings as Strings

newtype Text = Text String deriving (Eq, Ord, Semigroup, Monoid)

instance Show Text where
  showsPrec _ = shows . unpack

instance Read Text where
  readsPrec precedence input = [(pack text, rest) | (text, rest) <- readsPrec precedence input]

instance IsString Text where
  fromString = pack

instance NFData Text

instance PrintfArg Text where
  formatArg = formatString . unpack

pack :: String -> Text
pack = Text . map Strings.scalar

unpack :: Text -> String
unpack (Text characters) = characters
