{-# LANGUAGE FunctionalDependencies #-}
{-# LANGUAGE NoImplicitPrelude #-}

-- | The types and functions that need no class, and the way to fail.
--
-- Invariant: whatever the library hands to 'primThrow' is a 'Thrown'.
module Faultline.Base.Core (module Faultline.Base.Core, module Faultline.Builtin) where

import Faultline.Builtin
import Faultline.Primitive

infixr 9 .
infixr 5 ++, :|
infixr 3 &&
infixr 2 ||
infixr 0 $, $!, `seq`

type String = [Char]

data Maybe a = Nothing | Just a

data Either a b = Left a | Right b

data NonEmpty a = a :| [a]

-- | Stands in for an equality constraint: solving it makes the two types equal.
class SameType a b | a -> b, b -> a

instance SameType a a

class IsString a where
  fromString :: String -> a

instance SameType Char a => IsString [a] where
  fromString text = primCoerce text

-- * Functions

id :: a -> a
id x = x

const :: a -> b -> a
const x _ = x

(.) :: (b -> c) -> (a -> b) -> a -> c
(.) outer inner x = outer (inner x)

flip :: (a -> b -> c) -> b -> a -> c
flip f y x = f x y

($) :: (a -> b) -> a -> b
f $ x = f x

($!) :: (a -> b) -> a -> b
f $! x = primSeq x (f x)

seq :: a -> b -> b
seq first result = primSeq first result

until :: (a -> Bool) -> (a -> a) -> a -> a
until finished step x = if finished x then x else until finished step (step x)

asTypeOf :: a -> a -> a
asTypeOf x _ = x

-- * Booleans, pairs, Maybe and Either

(&&) :: Bool -> Bool -> Bool
a && b = if a then b else False

(||) :: Bool -> Bool -> Bool
a || b = if a then True else b

not :: Bool -> Bool
not a = if a then False else True

otherwise :: Bool
otherwise = True

fst :: (a, b) -> a
fst (x, _) = x

snd :: (a, b) -> b
snd (_, y) = y

curry :: ((a, b) -> c) -> a -> b -> c
curry f x y = f (x, y)

uncurry :: (a -> b -> c) -> (a, b) -> c
uncurry f pair = f (fst pair) (snd pair)

maybe :: b -> (a -> b) -> Maybe a -> b
maybe absent present optional = case optional of
  Nothing -> absent
  Just x -> present x

either :: (a -> c) -> (b -> c) -> Either a b -> c
either onLeft onRight choice = case choice of
  Left x -> onLeft x
  Right y -> onRight y

-- * Lists

(++) :: [a] -> [a] -> [a]
[] ++ back = back
(x : front) ++ back = x : (front ++ back)

map :: (a -> b) -> [a] -> [b]
map _ [] = []
map f (x : rest) = f x : map f rest

stringEqual :: String -> String -> Bool
stringEqual [] [] = True
stringEqual (a : left) (b : right) = primCharEqual a b && stringEqual left right
stringEqual _ _ = False

-- | 'show' for a number in a message, before that class exists.
decimal :: Int -> String
decimal n = primIntegerShow (primCoerce n) []

-- * Failure

-- | Call stacks are not recorded, so the constraint asks for nothing.
class HasCallStack

instance HasCallStack

data ArithException = Overflow | Underflow | LossOfPrecision | DivideByZero | Denormal | RatioZeroDenominator

-- | An exception in flight. The first three exist so that code below the exception classes can fail.
data Thrown
  = ThrownError String
  | ThrownPattern String
  | ThrownArithmetic ArithException
  | -- | Holds a @SomeException@.
    forall e. ThrownException e

error :: [Char] -> a
error message = primThrow (ThrownError message)

errorWithoutStackTrace :: [Char] -> a
errorWithoutStackTrace = error

undefined :: a
undefined = error "Prelude.undefined"

patternFailure :: String -> a
patternFailure message = primThrow (ThrownPattern message)

arithmeticFailure :: ArithException -> a
arithmeticFailure reason = primThrow (ThrownArithmetic reason)
