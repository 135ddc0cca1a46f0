-- | Expression parsers under their older name, whose types name a token and not a stream.
module Text.ParserCombinators.Parsec.Expr (Assoc (..), Operator (..), OperatorTable, buildExpressionParser) where

import Text.Parsec.Expr (Assoc (..))
import qualified Text.Parsec.Expr as Expr
import Text.Parsec.String

data Operator t u a
  = Infix (GenParser t u (a -> a -> a)) Assoc
  | Prefix (GenParser t u (a -> a))
  | Postfix (GenParser t u (a -> a))

type OperatorTable t u a = [[Operator t u a]]

buildExpressionParser :: OperatorTable t u a -> GenParser t u a -> GenParser t u a
buildExpressionParser = Expr.buildExpressionParser . map (map current)
  where
    current (Infix parser assoc) = Expr.Infix parser assoc
    current (Prefix parser) = Expr.Prefix parser
    current (Postfix parser) = Expr.Postfix parser
