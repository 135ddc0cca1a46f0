-- | Parsers of strings.
module Text.Parsec.String where

import Text.Parsec.Prim

type Parser = Parsec String ()

type GenParser t u = Parsec [t] u
