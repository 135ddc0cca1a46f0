-- | The instances that meet every constraint of a program run without types, by looking at values.
--
-- Invariant: an operation that makes no sense for its arguments throws an error, and so fails only its test.
module Faultline.Base.Dynamic (Dynamic (..), Dynamic1 (..), dynamicAction) where

import Faultline.Base.Dynamic.Monad
import Faultline.Base.Dynamic.Number
import Faultline.Base.Enum
import Faultline.Base.Ix
import Faultline.Base.Reflect
import Faultline.Primitive

-- | Runs an operation of 'Enum' on the sample's type, given a way to convert the other arguments.
enumerating :: Dynamic a -> (forall e. Enum e => (Dynamic a -> e) -> r) -> r
enumerating sample use = case sortOf sample of
  Character -> use (\x -> if sortOf x == Character then primCoerce x :: Char else unsuitable "a character" x)
  _ -> case quantity sample of
    Count _ -> use wholeValue
    Exact _ -> use (withNumber toRational)
    Inexact _ -> use doubleValue

isEnumeration :: Dynamic a -> Bool
isEnumeration x = sortOf x == Constructed && null (fieldsOf x) && not (isList x)

-- | The constructor of the sample's type with the given tag.
sibling :: Dynamic a -> Int -> Dynamic a
sibling sample tag
  | 0 <= tag && tag <= lastTag sample = primRebuild sample tag []
  | otherwise = derivedBadTag (primConstructorTypeName sample) (lastTag sample) tag

-- | The sample's constructor with other fields.
withFields :: a -> [a] -> a
withFields sample fields = length fields `seq` primRebuild sample (primConstructorTag sample) fields

lastTag :: Dynamic a -> Int
lastTag sample = primConstructorSiblings sample - 1

-- | The bound of a range that decides its type: a fractional one if there is any.
widest :: [Dynamic a] -> Dynamic a
widest limits = head (filter (\x -> sortOf x /= WholeNumber) limits ++ limits)

instance Enum (Dynamic a) where
  toEnum n = dynamic n
  fromEnum x = if isEnumeration x then primConstructorTag x else enumerating x (\from -> fromEnum (from x))
  succ x = if isEnumeration x then sibling x (fromEnum x + 1) else enumerating x (\from -> dynamic (succ (from x)))
  pred x = if isEnumeration x then sibling x (fromEnum x - 1) else enumerating x (\from -> dynamic (pred (from x)))
  enumFrom x
    | isEnumeration x = derivedEnumFrom (lastTag x) (sibling x) x
    | otherwise = enumerating x (\from -> primCoerce [from x ..])
  enumFromThen x y
    | isEnumeration x = derivedEnumFromThen (lastTag x) (sibling x) x y
    | otherwise = enumerating (widest [x, y]) (\from -> primCoerce [from x, from y ..])
  enumFromTo x z
    | isEnumeration x = map (sibling x) [fromEnum x .. fromEnum z]
    | otherwise = enumerating (widest [x, z]) (\from -> primCoerce [from x .. from z])
  enumFromThenTo x y z
    | isEnumeration x = map (sibling x) [fromEnum x, fromEnum y .. fromEnum z]
    | otherwise = enumerating (widest [x, y, z]) (\from -> primCoerce [from x, from y .. from z])

instance Ord a => Integral (Dynamic a) where
  quotRem n d = primCoerce (quotRem (wholeValue n) (wholeValue d))
  divMod n d = primCoerce (divMod (wholeValue n) (wholeValue d))
  toInteger = wholeValue

instance Ord a => Ix (Dynamic a) where
  range limits@(low, high)
    | isTuple low = map (withFields low) (mapM range (dimensions limits))
    | otherwise = [low .. high]
  unsafeIndex limits@(low, _) i
    | isTuple low = foldl inside 0 (zip (dimensions limits) (fieldsOf i))
    | otherwise = fromEnum i - fromEnum low
    where
      inside outer (side, part) = outer * rangeSize side + unsafeIndex side part
  inRange limits@(low, _) i
    | isTuple low = and (zipWith inRange (dimensions limits) (fieldsOf i))
    | otherwise = within limits i

dimensions :: (a, a) -> [(a, a)]
dimensions (low, high) = zip (fieldsOf low) (fieldsOf high)

instance Semigroup (Dynamic a) where
  x <> y
    | isList x = dynamic (primCoerce x ++ (primCoerce y :: [()]))
    | builtWith ["LT", "GT"] x = x
    | builtWith ["EQ", "Nothing", "()"] x = y
    | builtWith ["Just"] x && builtWith ["Nothing"] y = x
    | builtWith ["Just"] x || isTuple x = withFields x (zipWith (<>) (fieldsOf x) (fieldsOf y))
    | otherwise = unsuitable "a list, an Ordering, a Maybe or a tuple" x

instance Monoid (Dynamic a) where
  mempty = needsTypes "mempty"
  mconcat items = if null items then mempty else foldr1 (<>) items

instance Bounded (Dynamic a) where
  minBound = needsTypes "minBound"
  maxBound = needsTypes "maxBound"

instance Read (Dynamic a) where
  readsPrec _ _ = needsTypes "read"
