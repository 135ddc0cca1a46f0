-- | Parsers that try every alternative side by side.
--
-- Invariant: results come in order of how much input they took, and ties in the order of the alternatives.
module Text.ParserCombinators.ReadP
  ( ReadP, ReadS, readP_to_S, readS_to_P, get, look, (+++), (<++), gather, pfail, eof, satisfy, char, string
  , munch, munch1, skipSpaces, choice, count, between, option, optional, many, many1, skipMany, skipMany1
  , sepBy, sepBy1, endBy, endBy1, chainr, chainl, chainl1, chainr1, manyTill
  ) where

import Control.Monad
import Faultline.Base.Alternative (Alternative (empty, (<|>)))
import Faultline.Base.Char (isSpace)

infixr 5 +++, <++

-- | What a parser has to say at one position: it has finished, or it waits for the next position.
data Step r = Finish r | Wait (String -> [Step r])

-- | Given what to do with its result, and the input from here on.
newtype ReadP a = ReadP (forall r. (a -> String -> [Step r]) -> String -> [Step r])

parse :: ReadP a -> (a -> String -> [Step r]) -> String -> [Step r]
parse (ReadP parser) = parser

instance Functor ReadP where
  fmap f parser = ReadP (\continue -> parse parser (continue . f))

instance Applicative ReadP where
  pure x = ReadP (\continue -> continue x)
  (<*>) = ap

instance Monad ReadP where
  parser >>= next = ReadP (\continue -> parse parser (\x -> parse (next x) continue))

instance MonadFail ReadP where
  fail _ = pfail

instance Alternative ReadP where
  empty = pfail
  (<|>) = (+++)

instance MonadPlus ReadP

-- * Running

readP_to_S :: ReadP a -> ReadS a
readP_to_S parser text = [(x, rest) | (x, _, rest) <- results parser text]

-- | Each result, with how many characters it took and what it left.
results :: ReadP a -> String -> [(a, Int, String)]
results parser input = go 0 (parse parser (\x _ -> [Finish x]) input) input
  where
    go _ [] _ = []
    go !taken steps text =
      [(x, taken, text) | Finish x <- steps] ++ case text of
        [] -> []
        _ : rest -> go (taken + 1) (concat [resume rest | Wait resume <- steps]) rest

readS_to_P :: ReadS a -> ReadP a
readS_to_P reader = look >>= \text -> choice [x <$ skip (length text - length rest) | (x, rest) <- reader text]

skip :: Int -> ReadP ()
skip distance = replicateM_ distance get

-- * Primitives

get :: ReadP Char
get = ReadP (\continue text -> case text of [] -> []; c : _ -> [Wait (continue c)])

look :: ReadP String
look = ReadP (\continue text -> continue text text)

pfail :: ReadP a
pfail = ReadP (\_ _ -> [])

(+++), (<++) :: ReadP a -> ReadP a -> ReadP a
left +++ right = ReadP (\continue text -> parse left continue text ++ parse right continue text)
left <++ right = look >>= \text -> case results left text of
  [] -> right
  found -> choice [x <$ skip taken | (x, taken, _) <- found]

gather :: ReadP a -> ReadP (String, a)
gather parser = look >>= \text -> choice [(take taken text, x) <$ skip taken | (x, taken, _) <- results parser text]

-- * Characters

eof :: ReadP ()
eof = look >>= guard . null

satisfy :: (Char -> Bool) -> ReadP Char
satisfy test = mfilter test get

char :: Char -> ReadP Char
char wanted = satisfy (wanted ==)

string :: String -> ReadP String
string wanted = wanted <$ mapM_ char wanted

munch, munch1 :: (Char -> Bool) -> ReadP String
munch test = look >>= \text -> let run = takeWhile test text in run <$ skip (length run)
munch1 test = mfilter (not . null) (munch test)

skipSpaces :: ReadP ()
skipSpaces = void (munch isSpace)

-- * Combinators

choice :: [ReadP a] -> ReadP a
choice = foldr (+++) pfail

count :: Int -> ReadP a -> ReadP [a]
count = replicateM

between :: ReadP open -> ReadP close -> ReadP a -> ReadP a
between open close inside = open *> inside <* close

option :: a -> ReadP a -> ReadP a
option fallback parser = parser +++ pure fallback

optional :: ReadP a -> ReadP ()
optional parser = option () (void parser)

many, many1 :: ReadP a -> ReadP [a]
many item = manyAfter [] item
many1 item = item >>= \x -> manyAfter [x] item

-- | Collects backwards, so that offering to stop after each item costs the same however many came before.
manyAfter :: [a] -> ReadP a -> ReadP [a]
manyAfter done item = pure (reverse done) +++ (item >>= \x -> manyAfter (x : done) item)

skipMany, skipMany1 :: ReadP a -> ReadP ()
skipMany = void . many
skipMany1 = void . many1

sepBy, sepBy1, endBy, endBy1 :: ReadP a -> ReadP separator -> ReadP [a]
sepBy item separator = option [] (sepBy1 item separator)
sepBy1 item separator = item >>= \x -> manyAfter [x] (separator *> item)
endBy item separator = many (item <* separator)
endBy1 item separator = many1 (item <* separator)

chainl, chainr :: ReadP a -> ReadP (a -> a -> a) -> a -> ReadP a
chainl operand operator fallback = option fallback (chainl1 operand operator)
chainr operand operator fallback = option fallback (chainr1 operand operator)

chainl1, chainr1 :: ReadP a -> ReadP (a -> a -> a) -> ReadP a
chainl1 operand operator = operand >>= extend
  where
    extend left = option left (operator >>= \combine -> operand >>= extend . combine left)
chainr1 operand operator =
  operand >>= \left -> option left (operator >>= \combine -> combine left <$> chainr1 operand operator)

manyTill :: ReadP a -> ReadP end -> ReadP [a]
manyTill item end = go []
  where
    go done = (reverse done <$ end) <++ (item >>= \x -> go (x : done))
