-- | Parsers of strict text.
module Text.Parsec.Text where

import qualified Faultline.Text.Strict as Text
import Text.Parsec.Prim

instance Monad m => Stream Text.Text m Char where
  uncons = pure . Text.uncons

type Parser = Parsec Text.Text ()

type GenParser u = Parsec Text.Text u
