-- | Parsers that know the precedence of their context.
module Text.ParserCombinators.ReadPrec
  ( ReadPrec, Prec, minPrec, lift, prec, step, reset, get, look, (+++), (<++), pfail, choice
  , readPrec_to_P, readP_to_Prec, readPrec_to_S, readS_to_Prec
  ) where

import Faultline.Base.Alternative
import Faultline.Base.Read
import Text.ParserCombinators.ReadP (ReadP, readP_to_S, readS_to_P)
import qualified Text.ParserCombinators.ReadP as ReadP

infixr 5 +++, <++

type Prec = Int

instance Functor ReadPrec where
  fmap f parser = parser >>= \x -> pure (f x)

instance Applicative ReadPrec where
  pure x = ReadPrec (\_ text -> [(x, text)])
  functions <*> arguments = functions >>= \f -> fmap f arguments

instance Monad ReadPrec where
  ReadPrec parser >>= next =
    ReadPrec (\context text -> concatMap (\(x, rest) -> readPrec_to_S (next x) context rest) (parser context text))

instance MonadFail ReadPrec where
  fail _ = pfail

instance Alternative ReadPrec where
  empty = pfail
  (<|>) = (+++)

instance MonadPlus ReadPrec

minPrec :: Prec
minPrec = 0

lift :: ReadP a -> ReadPrec a
lift parser = readP_to_Prec (const parser)

prec :: Prec -> ReadPrec a -> ReadPrec a
prec own (ReadPrec parser) = ReadPrec (\context -> if context <= own then parser own else const [])

step, reset :: ReadPrec a -> ReadPrec a
step (ReadPrec parser) = ReadPrec (\context -> parser (context + 1))
reset (ReadPrec parser) = ReadPrec (\_ -> parser minPrec)

get :: ReadPrec Char
get = lift ReadP.get

look :: ReadPrec String
look = lift ReadP.look

(+++), (<++) :: ReadPrec a -> ReadPrec a -> ReadPrec a
left +++ right = ReadPrec (\context text -> readPrec_to_S left context text ++ readPrec_to_S right context text)
left <++ right = readP_to_Prec (\context -> readPrec_to_P left context ReadP.<++ readPrec_to_P right context)

pfail :: ReadPrec a
pfail = ReadPrec (\_ _ -> [])

choice :: [ReadPrec a] -> ReadPrec a
choice = foldr (+++) pfail

readPrec_to_P :: ReadPrec a -> Int -> ReadP a
readPrec_to_P (ReadPrec parser) context = readS_to_P (parser context)

readP_to_Prec :: (Int -> ReadP a) -> ReadPrec a
readP_to_Prec parser = ReadPrec (readP_to_S . parser)

readS_to_Prec :: (Int -> ReadS a) -> ReadPrec a
readS_to_Prec = ReadPrec
