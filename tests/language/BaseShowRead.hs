-- Show, Read, the lexer and Data.Char.
import Control.Exception
import Data.Char
import Text.Read

-- | Prints a value as far as it is defined, and then the first line of the exception.
check :: Show a => a -> IO ()
check x = (mapM_ (\c -> evaluate c >>= putChar) (show x) `catch` report) >> putChar '\n'
  where
    report problem = putStr (" ! " ++ takeWhile (/= '\n') (show (problem :: SomeException)))

infixr 5 :+:

data Shape = Dot | Circle Double | Int :+: Shape | Box {width :: Int, label :: Maybe String} | Int `By` Int
  deriving (Eq, Show, Read)

newtype Boxed = Boxed Int
  deriving (Show)

instance Read Boxed where
  readPrec = parens (prec 10 (do Ident "box" <- lexP; Boxed <$> step readPrec))

main :: IO ()
main = do
  check (['\0' .. '\160'], "\SO\&H\1234\&5\"'", ['\'', '"'], '\'', '"', '\DEL', '\955')
  check (Just (-1), Left (Just 2.5) :: Either (Maybe Double) (), [Just ()], (1, 'a', "b", LT, [[True]], -2, -0.0))
  let shapes = [Dot, Circle (-1), 1 :+: 2 :+: Dot, Box (-3) (Just "a"), 1 `By` 2]
  check (shapes, map Just shapes, read (show (map Just shapes)) == map Just shapes)
  check (map reads ["1", " 12x", "-3", "- 3", "(4)", "((-5) )", "0x1F", "0o17", "1.5", "1e2", "1.x", "+1", "", "--1"] :: [[(Int, String)]])
  check (map reads ["1", "1.5e-2", "-2.", ".5", "1e", "NaN", "-Infinity", "1e999", "1e-999", "0x10"] :: [[(Double, String)]])
  check (map readMaybe ["Just 1", "Just -1", "Just (-1)", "(Nothing)", "Just1", "just 1"] :: [Maybe (Maybe Int)])
  check (map readMaybe ["[]", "[1, 2 ]", "[1,]", "([-1])", "[1 2]", "[1..3]"] :: [Maybe [Int]])
  check (map readMaybe ["\"a\\nb\"", "['a','b']", "\"\\SOH\\SO\\&H\\^A\\x41\\  \\\"", "abc", "\"a", "\"\\q\""] :: [Maybe String])
  check (map readMaybe ["'a'", "'\\''", "''", "'ab'", "'\\1114112'"] :: [Maybe Char])
  check (map readMaybe ["Box {width = 1, label = Nothing}", "Box 1 Nothing", "Circle -1", "(1 :+: Dot)"] :: [Maybe Shape])
  check (read " ( 1 , 'a' , () ) " :: (Int, Char, ()), read "3 % 6" :: Rational, read "[(box 1), box 2]" :: [Boxed])
  check [readsPrec context "-1" :: [(Int, String)] | context <- [0, 6, 7, 11]]
  check (readEither "x" :: Either String Int, readEither "1 2" :: Either String Int)
  check (read "" :: Bool)
  check (map lex ["", " a1' b", "1.5e+3x", "'\\n'x", "\"a\\\"b\"c", "..x", "_a", "`a`", "M.x", "(+)", "'''", "<=>1", "\955x"])
  check (lexLitChar "\\nab", readLitChar "\\SOHa", showLitChar '\200' "1")
  let letters = "aZ5_ \n\DEL+$\160\170\178\201\223\453\768\955\1633\8232\8364\19968"
  mapM_ (\test -> check (filter test letters))
    [isAlpha, isAlphaNum, isUpper, isLower, isSpace, isDigit, isNumber, isPunctuation, isSymbol, isSeparator, isMark, isPrint, isControl]
  check (map generalCategory letters, map toUpper letters, map toLower letters, map digitToInt "09aF", map intToDigit [0, 15])
  check (digitToInt 'g')
  check (intToDigit 16)
