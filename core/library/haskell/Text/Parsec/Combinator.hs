-- | Ways to combine parsers.
module Text.Parsec.Combinator (lookAhead, module Text.Parsec.Combinator) where

import Control.Monad (replicateM, void)
import Text.Parsec.Prim

choice :: [ParsecT s u m a] -> ParsecT s u m a
choice = foldr (<|>) parserZero

option :: a -> ParsecT s u m a -> ParsecT s u m a
option fallback parser = parser <|> pure fallback

optionMaybe :: ParsecT s u m a -> ParsecT s u m (Maybe a)
optionMaybe = option Nothing . fmap Just

optional, skipMany1 :: ParsecT s u m a -> ParsecT s u m ()
optional = option () . void
skipMany1 = void . many1

between :: ParsecT s u m open -> ParsecT s u m close -> ParsecT s u m a -> ParsecT s u m a
between open close parser = open *> parser <* close

many1 :: ParsecT s u m a -> ParsecT s u m [a]
many1 parser = (:) <$> parser <*> many parser

count :: Int -> ParsecT s u m a -> ParsecT s u m [a]
count = replicateM

sepBy, sepBy1, endBy, endBy1, sepEndBy, sepEndBy1, manyTill ::
  ParsecT s u m a -> ParsecT s u m mark -> ParsecT s u m [a]
sepBy parser = option [] . sepBy1 parser
sepBy1 parser mark = (:) <$> parser <*> many (mark *> parser)
endBy parser mark = many (parser <* mark)
endBy1 parser mark = many1 (parser <* mark)
sepEndBy parser = option [] . sepEndBy1 parser
sepEndBy1 parser mark = (:) <$> parser <*> option [] (mark *> sepEndBy parser mark)
manyTill parser end = [] <$ end <|> (:) <$> parser <*> manyTill parser end

chainl, chainr :: ParsecT s u m a -> ParsecT s u m (a -> a -> a) -> a -> ParsecT s u m a
chainl operand operator fallback = option fallback (chainl1 operand operator)
chainr operand operator fallback = option fallback (chainr1 operand operator)

chainl1, chainr1 :: ParsecT s u m a -> ParsecT s u m (a -> a -> a) -> ParsecT s u m a
chainl1 operand operator = operand >>= extend
  where
    extend left = option left (operator <*> pure left <*> operand >>= extend)
chainr1 operand operator = operand >>= \left -> option left (operator <*> pure left <*> chainr1 operand operator)

anyToken :: (Stream s m t, Show t) => ParsecT s u m t
anyToken = tokenPrim show (\place _ _ -> place) Just

eof :: (Stream s m t, Show t) => ParsecT s u m ()
eof = notFollowedBy anyToken <?> "end of input"

notFollowedBy :: Show a => ParsecT s u m a -> ParsecT s u m ()
notFollowedBy parser = try (option () (try parser >>= unexpected . show))
