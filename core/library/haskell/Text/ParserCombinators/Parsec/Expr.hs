-- | Expression parsers under their older name.
module Text.ParserCombinators.Parsec.Expr (module Text.Parsec.Expr) where

import Text.Parsec.Expr
