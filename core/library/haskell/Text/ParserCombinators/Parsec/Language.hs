-- | Descriptions of languages under their older name.
module Text.ParserCombinators.Parsec.Language (module Text.Parsec.Language, GenLanguageDef (..)) where

import Text.Parsec.Language
import Text.Parsec.Token (GenLanguageDef (..))
