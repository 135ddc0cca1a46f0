import Text.Parsec
import Text.Parsec.Expr
import Text.Parsec.Language
import Text.Parsec.String
import qualified Text.Parsec.Token as Token

expression :: Parser Int
expression = buildExpressionParser table (between (symbol '(') (symbol ')') expression <|> number) <?> "expression"
  where
    number = read <$> many1 digit <* spaces <?> "number"
    symbol c = char c <* spaces
    table =
      [ [Prefix (negate <$ symbol '-')]
      , [Infix ((^) <$ symbol '^') AssocRight]
      , [Infix ((*) <$ symbol '*') AssocLeft]
      , [Infix ((+) <$ symbol '+') AssocLeft, Infix ((-) <$ symbol '-') AssocLeft]
      ]

main :: IO ()
main = do
  mapM_ (parseTest (expression <* eof)) ["1 + 2 * 3", "2^3^2 - 1 - -1", "(1", "1 +", "", "1 x"]
  mapM_ (parseTest (string "let" <|> string "lambda" :: Parser String)) ["let", "lambda", "x"]
  mapM_ (parseTest (try (string "let") <|> string "lambda" :: Parser String)) ["lambda", "lx"]
  print (parse ((many1 letter `sepBy` char ',') `endBy` newline <* eof) "file" "a,b\nc,\t1\n")
  parseTest (manyTill anyChar (try (string "--")) <* notFollowedBy digit :: Parser String) "a-b--1"
  parseTest (lookAhead (count 2 upper) *> optionMaybe lower *> fail "stop" :: Parser ()) "AB"
  print (runParser (skipMany (oneOf "ab" *> modifyState (+ 1)) *> ((,) <$> getState <*> getPosition)) (0 :: Int) "" "abac")
  parseTest (chainr1 (read . pure <$> digit) ((-) <$ char '-') :: Parser Int) "9-5-2"
  let item = choice [show <$> Token.naturalOrFloat haskell, Token.stringLiteral haskell, "!" <$ Token.reserved haskell "let", Token.identifier haskell]
  parseTest (Token.parens haskell (Token.commaSep haskell item)) "( 0x1F {- a {- b -} -}, 2.5e1 -- c\n, \"a\\n\\SOH\\65\\&\", let, letter)"
  parseTest (Token.identifier haskell) "where"
