-- Hand-written parser combinators, on the output of a derived Show.
import Control.Applicative
import Data.Char

newtype Parser a = Parser {parse :: String -> Maybe (a, String)}

instance Functor Parser where
  fmap f parser = parser >>= pure . f

instance Applicative Parser where
  pure value = Parser (\text -> Just (value, text))
  functions <*> values = functions >>= (<$> values)

instance Monad Parser where
  parser >>= next = Parser $ \text -> do
    (value, rest) <- parse parser text
    parse (next value) rest

instance Alternative Parser where
  empty = Parser (const Nothing)
  first <|> second = Parser (\text -> parse first text <|> parse second text)

satisfy :: (Char -> Bool) -> Parser Char
satisfy wanted = Parser $ \text -> case text of
  c : rest | wanted c -> Just (c, rest)
  _ -> Nothing

word :: String -> Parser String
word text = traverse (satisfy . (==)) text <* many (satisfy isSpace)

data Rose = Tip Int | Fork [Rose] deriving (Eq, Show)

rose :: Parser Rose
rose = Tip . read <$> (word "Tip" *> some (satisfy isDigit)) <|> Fork <$> (word "Fork" *> children)
  where
    children = word "[" *> ((:) <$> rose <*> many (word "," *> rose)) <* word "]"

grow :: Int -> Int -> Rose
grow 0 seed = Tip seed
grow depth seed = Fork [grow (depth - 1) (seed * 3 + k) | k <- [1 .. 3]]

main :: IO ()
main = print (length text, parse rose text == Just (tree, ""))
  where
    tree = grow 9 1
    text = show tree
