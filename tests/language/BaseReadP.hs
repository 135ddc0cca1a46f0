-- ReadP: which results come out, and in what order.
import Data.Char
import Text.ParserCombinators.ReadP

run :: Show a => ReadP a -> String -> IO ()
run parser = print . readP_to_S parser

number, expression :: ReadP Int
number = read <$> munch1 isDigit <* skipSpaces
expression = chainl1 (chainr1 atom ((^) <$ char '^')) ((-) <$ char '-')
  where
    atom = number +++ between (char '(') (char ')') expression

main :: IO ()
main = do
  run (many (satisfy isAlpha)) "abc1"
  run (string "ab" +++ string "a" +++ ("x" <$ get)) "abc"
  run (string "ab" <++ string "a") "abc"
  run (string "x" <++ many1 get) "ab"
  run ((,) <$> many get <*> many get) "ab"
  run (sepBy number (char ',')) "1,22 ,3"
  run (endBy1 number (char ';') <* eof) "1;2;"
  run expression "9-2^1^2-(3-1)"
  run (gather (count 2 get <* optional (char '!'))) "ab!c"
  run (manyTill get (string "--")) "a-b--c"
  run (option 0 (readS_to_P reads :: ReadP Int)) " 12 x"
  run (choice [1 <$ get, 2 <$ skipMany (char 'a'), pfail]) "aa"
  print (length (fst (last (readP_to_S (many get) (replicate 3000 'a')))))
