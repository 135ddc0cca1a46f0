{-# LANGUAGE NoImplicitPrelude #-}

-- | Text as values, in GHC's format.
--
-- Invariant: every instance skips leading white space and accepts any number of enclosing brackets.
module Faultline.Base.Read where

import Faultline.Base.Char
import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.Floating
import Faultline.Base.Foldable
import Faultline.Base.Lex
import Faultline.Base.List
import Faultline.Base.Number
import Faultline.Primitive

-- | A parser that is told the precedence of its context.
newtype ReadPrec a = ReadPrec {readPrec_to_S :: Int -> ReadS a}

class Read a where
  readsPrec :: Int -> ReadS a
  readList :: ReadS [a]
  readPrec :: ReadPrec a
  readListPrec :: ReadPrec [a]
  readsPrec precedence = readPrec_to_S readPrec precedence
  readList = readListWith reads
  readPrec = ReadPrec readsPrec
  readListPrec = ReadPrec (\_ -> readList)
  {-# MINIMAL readsPrec | readPrec #-}

reads :: Read a => ReadS a
reads = readsPrec 0

read :: Read a => String -> a
read text = either error id (readEither text)

readEither :: Read a => String -> Either String a
readEither text = case [x | (x, rest) <- reads text, all isSpace rest] of
  [] -> Left "Prelude.read: no parse"
  [x] -> Right x
  _ -> Left "Prelude.read: ambiguous parse"

readParen :: Bool -> ReadS a -> ReadS a
readParen required parser text = if required then bracketed else parser text ++ bracketed
  where
    bracketed = inBrackets (readParen False parser) text

inBrackets :: ReadS a -> ReadS a
inBrackets parser text =
  [(x, after) | inside <- afterMark '(' text, (x, rest) <- parser inside, after <- afterMark ')' rest]

-- | The text after a punctuation mark, if that comes next.
afterMark :: Char -> String -> [String]
afterMark mark text = case dropWhile isSpace text of
  c : rest | c == mark -> [rest]
  _ -> []

readListWith :: ReadS a -> ReadS [a]
readListWith readItem =
  readParen False (\text -> concatMap (\rest -> close [] rest ++ items [] rest) (afterMark '[' text))
  where
    close done text = [(reverse done, rest) | rest <- afterMark ']' text]
    items done text = concatMap (\(x, rest) -> continue (x : done) rest) (readItem text)
    continue done text = case afterMark ',' text of
      rest : _ -> items done rest
      [] -> close done text

-- * What derived instances call

derivedReadsPrec :: [(Int, ReadS a)] -> Int -> ReadS a
derivedReadsPrec alternatives precedence text =
  [result | (highest, parser) <- alternatives, precedence <= highest, result <- parser text]
    ++ inBrackets (derivedReadsPrec alternatives 0) text

derivedReadStart :: a -> ReadS a
derivedReadStart x text = [(x, text)]

derivedReadToken :: String -> ReadS a -> ReadS a
derivedReadToken token before text = [(x, after) | (x, rest) <- before text, after <- afterToken token rest]

-- | Most alternatives fail, so the first character is checked before a whole lexeme is scanned.
afterToken :: String -> String -> [String]
afterToken token text = [after | _ <- afterMark (head token) text, (found, after) <- lex text, found == token]

derivedReadField :: Int -> (Int -> ReadS b) -> ReadS (b -> a) -> ReadS a
derivedReadField precedence readField before text =
  [(build field, after) | (build, rest) <- before text, (field, after) <- readField precedence rest]

-- | A constructor applied to one field.
readWrapper :: Read b => String -> (b -> a) -> Int -> ReadS a
readWrapper name wrap =
  derivedReadsPrec [(10, derivedReadField 11 readsPrec (derivedReadToken name (derivedReadStart wrap)))]

-- * Numbers

-- | A number with an optional minus sign, given the parser of its size. As in GHC, the sign needs no brackets.
readNumber :: Num a => ReadS a -> Int -> ReadS a
readNumber unsigned _ = readParen False (\text -> size text ++ negative text)
  where
    size text = unsigned (dropWhile isSpace text)
    negative text = [(negate n, after) | rest <- afterMark '-' text, (n, after) <- size rest]

readWhole :: Num a => Int -> ReadS a
readWhole = readNumber (\text -> [(fromInteger n, rest) | (Whole n, rest) <- scanNumeral text])

readFloating :: RealFloat a => Int -> ReadS a
readFloating = readNumber (\text -> [(numeralValue numeral, rest) | (numeral, rest) <- scanNumeral text] ++ named text)
  where
    named text@(c : _) | isAlpha c = [(x, rest) | (word, rest) <- lex text, (name, x) <- specials, word == name]
    named _ = []
    specials = [("NaN", 0 / 0), ("Infinity", 1 / 0)]

-- | The power is cut off far outside the range of a 'Double', so that a huge one costs nothing.
numeralValue :: Fractional a => Numeral -> a
numeralValue (Whole n) = fromRational (n :% 1)
numeralValue (Scaled digits power) = fromRational (fromInteger digits * 10 ^^ max (negate reach) (min reach power))
  where
    reach = 5000 + toInteger (primIntegerBitLength digits)

instance Read Int where
  readsPrec = readWhole

instance Read Integer where
  readsPrec = readWhole

instance Read Double where
  readsPrec = readFloating

instance Read Float where
  readsPrec = readFloating

instance (Integral a, Read a) => Read (Ratio a) where
  readsPrec = derivedReadsPrec [(7, part (derivedReadToken "%" (part (derivedReadStart (%)))))]
    where
      part :: ReadS (a -> b) -> ReadS b
      part = derivedReadField 8 readsPrec

-- * Characters and structures

instance Read Char where
  readsPrec _ = readParen False (scanCharLiteral . dropWhile isSpace)
  readList text = readParen False (scanStringLiteral . dropWhile isSpace) text ++ readListWith reads text

instance Read a => Read [a] where
  readsPrec _ = readList

deriving instance Read Bool
deriving instance Read Ordering
deriving instance Read a => Read (Maybe a)
deriving instance (Read a, Read b) => Read (Either a b)

readTuple :: ReadS a -> ReadS a
readTuple components = readParen False (inBrackets components)

firstComponent :: Read b => (b -> a) -> ReadS a
firstComponent build = derivedReadField 0 readsPrec (derivedReadStart build)

nextComponent :: Read b => ReadS (b -> a) -> ReadS a
nextComponent before = derivedReadField 0 readsPrec (derivedReadToken "," before)

instance Read () where
  readsPrec _ = readTuple (derivedReadStart ())

instance (Read a, Read b) => Read (a, b) where
  readsPrec _ = readTuple (nextComponent (firstComponent (,)))

instance (Read a, Read b, Read c) => Read (a, b, c) where
  readsPrec _ = readTuple (nextComponent (nextComponent (firstComponent (,,))))

instance (Read a, Read b, Read c, Read d) => Read (a, b, c, d) where
  readsPrec _ = readTuple (nextComponent (nextComponent (nextComponent (firstComponent (,,,)))))

instance (Read a, Read b, Read c, Read d, Read e) => Read (a, b, c, d, e) where
  readsPrec _ = readTuple (nextComponent (nextComponent (nextComponent (nextComponent (firstComponent (,,,,))))))
