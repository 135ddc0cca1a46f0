{-# LANGUAGE NoImplicitPrelude #-}

-- | Enumerations, bounds and the ranges behind @[a, b .. c]@.
--
-- Invariant: a range of 'Int' stops at its limit and never wraps round.
module Faultline.Base.Enum where

import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Primitive

class Bounded a where
  minBound, maxBound :: a

class Enum a where
  succ, pred :: a -> a
  toEnum :: Int -> a
  fromEnum :: a -> Int
  enumFrom :: a -> [a]
  enumFromThen :: a -> a -> [a]
  enumFromTo :: a -> a -> [a]
  enumFromThenTo :: a -> a -> a -> [a]
  succ x = toEnum (primIntAdd (fromEnum x) 1)
  pred x = toEnum (primIntSubtract (fromEnum x) 1)
  enumFrom first = map toEnum (enumFrom (fromEnum first))
  enumFromThen first second = map toEnum (enumFromThen (fromEnum first) (fromEnum second))
  enumFromTo first limit = map toEnum (intRange (fromEnum first) (fromEnum limit))
  enumFromThenTo first second limit = map toEnum (intSteps (fromEnum first) (fromEnum second) (fromEnum limit))
  {-# MINIMAL toEnum, fromEnum #-}

-- * Int

instance Bounded Int where
  minBound = primIntShiftLeft 1 63
  maxBound = 9223372036854775807

instance Enum Int where
  succ n = if n == maxBound then error "Prelude.Enum.succ{Int}: tried to take `succ' of maxBound" else primIntAdd n 1
  pred n =
    if n == minBound then error "Prelude.Enum.pred{Int}: tried to take `pred' of minBound" else primIntSubtract n 1
  toEnum n = n
  fromEnum n = n
  enumFrom first = intRange first maxBound
  enumFromThen first second = intSteps first second (if first <= second then maxBound else minBound)
  enumFromTo = intRange
  enumFromThenTo = intSteps

intRange :: Int -> Int -> [Int]
intRange first limit = if primIntLessOrEqual first limit then intsUpTo first limit else []

intsUpTo :: Int -> Int -> [Int]
intsUpTo !n !limit = if primIntEqual n limit then [n] else n : intsUpTo (primIntAdd n 1) limit

-- | Counts in 'Integer', which cannot overflow and which shares the representation of every 'Int'.
intSteps :: Int -> Int -> Int -> [Int]
intSteps first second limit = primCoerce (integerSteps (primCoerce first) (primCoerce second) (primCoerce limit))

-- * Integer

instance Enum Integer where
  succ n = primIntegerAdd n 1
  pred n = primIntegerSubtract n 1
  toEnum n = primCoerce n
  fromEnum n = primIntegerToInt n
  enumFrom first = integersBy first 1
  enumFromThen !first second = integersBy first (primIntegerSubtract second first)
  enumFromTo first limit = integersUpTo first 1 limit
  enumFromThenTo = integerSteps

integerSteps :: Integer -> Integer -> Integer -> [Integer]
integerSteps first second limit
  | first <= second = integersUpTo first (primIntegerSubtract second first) limit
  | otherwise = integersDownTo first (primIntegerSubtract second first) limit

integersBy :: Integer -> Integer -> [Integer]
integersBy !n step = n : integersBy (primIntegerAdd n step) step

integersUpTo, integersDownTo :: Integer -> Integer -> Integer -> [Integer]
integersUpTo n step limit = if n <= limit then n : integersUpTo (primIntegerAdd n step) step limit else []
integersDownTo n step limit = if n < limit then [] else n : integersDownTo (primIntegerAdd n step) step limit

-- * Char

ord :: Char -> Int
ord c = primCharToInt c

chr :: Int -> Char
chr code = if 0 <= code && code <= 0x10FFFF then primIntToChar code else badCodePoint code

badCodePoint :: Int -> a
badCodePoint code =
  error ("Prelude.chr: bad argument: " ++ if code < 0 then "(" ++ decimal code ++ ")" else decimal code)

instance Bounded Char where
  minBound = '\0'
  maxBound = '\x10FFFF'

instance Enum Char where
  succ c = if c == maxBound then badArgument "Char.succ" else primIntToChar (primIntAdd (ord c) 1)
  pred c = if c == minBound then badArgument "Char.pred" else primIntToChar (primIntSubtract (ord c) 1)
  toEnum = chr
  fromEnum = ord
  enumFrom first = enumFromTo first maxBound
  enumFromThen = boundedEnumFromThen
  enumFromTo first limit = charRange (ord first) (ord limit)

charRange :: Int -> Int -> [Char]
charRange code limit =
  if code <= limit then let !c = primIntToChar code in c : charRange (primIntAdd code 1) limit else []

-- * Small types

badArgument :: String -> a
badArgument method = error ("Prelude.Enum." ++ method ++ ": bad argument")

boundedEnumFromThen :: (Bounded a, Enum a) => a -> a -> [a]
boundedEnumFromThen first second =
  enumFromThenTo first second (if fromEnum first <= fromEnum second then maxBound else minBound)

instance Enum () where
  succ _ = badArgument "().succ"
  pred _ = badArgument "().pred"
  toEnum n = if n == 0 then () else badArgument "().toEnum"
  fromEnum () = 0
  enumFrom () = [()]
  enumFromThen = boundedEnumFromThen

instance Enum Bool where
  succ b = if b then badArgument "Bool.succ" else True
  pred b = if b then False else badArgument "Bool.pred"
  toEnum n = case n of 0 -> False; 1 -> True; _ -> badArgument "Bool.toEnum"
  fromEnum b = if b then 1 else 0
  enumFrom first = enumFromTo first True
  enumFromThen = boundedEnumFromThen

instance Enum Ordering where
  succ order = case order of LT -> EQ; EQ -> GT; GT -> badArgument "Ordering.succ"
  pred order = case order of GT -> EQ; EQ -> LT; LT -> badArgument "Ordering.pred"
  toEnum n = case n of 0 -> LT; 1 -> EQ; 2 -> GT; _ -> badArgument "Ordering.toEnum"
  fromEnum order = primConstructorTag order
  enumFrom first = enumFromTo first GT
  enumFromThen = boundedEnumFromThen

deriving instance Bounded ()
deriving instance Bounded Bool
deriving instance Bounded Ordering
deriving instance (Bounded a, Bounded b) => Bounded (a, b)
deriving instance (Bounded a, Bounded b, Bounded c) => Bounded (a, b, c)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d) => Bounded (a, b, c, d)

-- * What derived instances call, given the type's name, its last tag and its 'toEnum'

derivedBadTag :: String -> Int -> Int -> a
derivedBadTag name lastTag tag =
  error ("toEnum{" ++ name ++ "}: tag (" ++ decimal tag ++ ") is outside of enumeration's range " ++ limits)
  where
    limits = "(0," ++ decimal lastTag ++ ")"

derivedSucc :: String -> Int -> (Int -> a) -> a -> a
derivedSucc name lastTag fromTag x
  | primConstructorTag x == lastTag = error ("succ{" ++ name ++ "}: tried to take `succ' of last tag in enumeration")
  | otherwise = fromTag (primIntAdd (primConstructorTag x) 1)

derivedPred :: String -> Int -> (Int -> a) -> a -> a
derivedPred name _ fromTag x
  | primConstructorTag x == 0 = error ("pred{" ++ name ++ "}: tried to take `pred' of first tag in enumeration")
  | otherwise = fromTag (primIntSubtract (primConstructorTag x) 1)

derivedEnumFrom :: Int -> (Int -> a) -> a -> [a]
derivedEnumFrom lastTag fromTag first = map fromTag (intRange (primConstructorTag first) lastTag)

derivedEnumFromThen :: Int -> (Int -> a) -> a -> a -> [a]
derivedEnumFromThen lastTag fromTag first second =
  map fromTag (intSteps from next (if from <= next then lastTag else 0))
  where
    from = primConstructorTag first
    next = primConstructorTag second
