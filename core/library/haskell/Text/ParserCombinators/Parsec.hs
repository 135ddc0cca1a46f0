-- | Parsec under its older name.
module Text.ParserCombinators.Parsec (module Exported, CharParser, pzero) where

import Text.Parsec as Exported hiding (Parsec, ParsecT, Stream (..), modifyState, putState, runParserT)
import Text.Parsec.String as Exported

type CharParser u = GenParser Char u

pzero :: GenParser t u a
pzero = parserZero
