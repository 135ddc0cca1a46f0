-- | Parsers of expressions, from a table of operators whose first row binds tightest.
module Text.Parsec.Expr (Assoc (..), Operator (..), OperatorTable, buildExpressionParser) where

import Text.Parsec.Combinator
import Text.Parsec.Prim

data Assoc = AssocNone | AssocLeft | AssocRight deriving (Eq)

data Operator s u m a
  = Infix (ParsecT s u m (a -> a -> a)) Assoc
  | Prefix (ParsecT s u m (a -> a))
  | Postfix (ParsecT s u m (a -> a))

type OperatorTable s u m a = [[Operator s u m a]]

buildExpressionParser :: OperatorTable s u m a -> ParsecT s u m a -> ParsecT s u m a
buildExpressionParser table atom = foldl level atom table

level :: ParsecT s u m a -> [Operator s u m a] -> ParsecT s u m a
level tighter row = operand >>= \left -> option left (toRight left <|> toLeft left <|> once left) <?> "operator"
  where
    operand = do
      before <- option id (choice [parser | Prefix parser <- reverse row] <?> "")
      x <- tighter
      behind <- option id (choice [parser | Postfix parser <- reverse row] <?> "")
      pure (behind (before x))
    applied way left = choice [parser | Infix parser assoc <- row, assoc == way] <*> pure left
    toRight left = applied AssocRight left <*> (operand >>= \right -> option right (toRight right))
    toLeft left = applied AssocLeft left <*> operand >>= \result -> option result (toLeft result)
    once left = applied AssocNone left <*> operand
