-- | Parser combinators that backtrack only when asked, and explain their failures.
module Text.Parsec (module Exported) where

import Text.Parsec.Char as Exported
import Text.Parsec.Combinator as Exported
import Text.Parsec.Error as Exported (ParseError, errorPos)
import Text.Parsec.Pos as Exported hiding (initialPos, newPos, updatePosChar, updatePosString)
import Text.Parsec.Prim as Exported
import Text.Parsec.Text ()
