-- | Descriptions of languages to start a token parser from.
module Text.Parsec.Language (LanguageDef, GenLanguageDef, emptyDef, haskellStyle, javaStyle, haskellDef, haskell) where

import Text.Parsec.Char
import Text.Parsec.Prim
import Text.Parsec.Token

emptyDef, haskellStyle, javaStyle, haskellDef :: LanguageDef u
emptyDef = LanguageDef "" "" "" True (letter <|> char '_') (alphaNum <|> oneOf "_'") symbolic symbolic [] [] True
  where
    symbolic = oneOf ":!#$%&*+./<=>?@\\^|-~"
haskellStyle = emptyDef {commentStart = "{-", commentEnd = "-}", commentLine = "--", identStart = letter}
javaStyle = haskellStyle {commentStart = "/*", commentEnd = "*/", commentLine = "//", caseSensitive = False}
haskellDef = haskellStyle
  { identLetter = identLetter haskellStyle <|> char '#'
  , reservedOpNames = words ":: .. = \\ | <- -> @ ~ =>"
  , reservedNames = words
      "case class data default deriving do else export foreign if import in infix infixl infixr instance let \
      \module newtype of primitive then type where"
  }

haskell :: TokenParser u
haskell = makeTokenParser haskellDef
