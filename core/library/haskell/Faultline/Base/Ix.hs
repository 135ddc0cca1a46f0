{-# LANGUAGE DerivingStrategies #-}

-- | Types that can index an array.
--
-- Invariant: 'index' numbers the values of 'range' in order from 0.
module Faultline.Base.Ix where

import Faultline.Base.Word
import Faultline.Primitive

class Ord a => Ix a where
  range :: (a, a) -> [a]
  index :: (a, a) -> a -> Int
  inRange :: (a, a) -> a -> Bool
  rangeSize :: (a, a) -> Int

  -- | Private: 'index' for a value known to be in range.
  unsafeIndex :: (a, a) -> a -> Int
  index limits i = if inRange limits i then unsafeIndex limits i else badIndex
  unsafeIndex limits i = index limits i
  rangeSize limits@(_, high) = if inRange limits high then unsafeIndex limits high + 1 else 0
  {-# MINIMAL range, (index | unsafeIndex), inRange #-}

badIndex :: a
badIndex = error "Error in array index"

outOfRange :: Show a => String -> (a, a) -> a -> b
outOfRange name limits i =
  error ("Ix{" ++ name ++ "}.index: Index (" ++ show i ++ ") out of range (" ++ show limits ++ ")")

-- * Types in a line

enumRange :: Enum a => (a, a) -> [a]
enumRange (low, high) = [low .. high]

within :: Ord a => (a, a) -> a -> Bool
within (low, high) i = low <= i && i <= high

namedIndex :: (Ix a, Show a) => String -> (a, a) -> a -> Int
namedIndex name limits i = if inRange limits i then unsafeIndex limits i else outOfRange name limits i

integralOffset :: Integral a => (a, a) -> a -> Int
integralOffset (low, _) i = fromIntegral i - fromIntegral low

enumOffset :: Enum a => (a, a) -> a -> Int
enumOffset (low, _) i = fromEnum i - fromEnum low

instance Ix Int where
  range = enumRange
  index limits@(low, high) i = if low <= i && i <= high then i - low else outOfRange "Int" limits i
  unsafeIndex (low, _) i = i - low
  inRange (low, high) i = low <= i && i <= high

instance Ix Integer where
  range = enumRange
  index = namedIndex "Integer"
  unsafeIndex = integralOffset
  inRange = within

instance Ix Char where
  range = enumRange
  index = namedIndex "Char"
  unsafeIndex = enumOffset
  inRange = within

instance Ix Bool where
  range = enumRange
  index = namedIndex "Bool"
  unsafeIndex = enumOffset
  inRange = within

instance Ix Ordering where
  range = enumRange
  index = namedIndex "Ordering"
  unsafeIndex = enumOffset
  inRange = within

instance Ix () where
  range = enumRange
  unsafeIndex = enumOffset
  inRange = within

instance Width public => Ix (Sized public) where
  range = enumRange
  unsafeIndex = integralOffset
  inRange = within

deriving newtype instance Ix Word

-- * Tuples, whose last component varies fastest

instance (Ix a, Ix b) => Ix (a, b) where
  range ((lowA, lowB), (highA, highB)) = [(a, b) | a <- range (lowA, highA), b <- range (lowB, highB)]
  unsafeIndex ((lowA, lowB), (highA, highB)) (a, b) =
    unsafeIndex (lowA, highA) a * (unsafeIndex (lowB, highB) highB + 1) + unsafeIndex (lowB, highB) b
  inRange ((lowA, lowB), (highA, highB)) (a, b) = inRange (lowA, highA) a && inRange (lowB, highB) b

instance (Ix a, Ix b, Ix c) => Ix (a, b, c) where
  range limits = [(a, b, c) | (a, (b, c)) <- range (both nest3 limits)]
  unsafeIndex limits i = unsafeIndex (both nest3 limits) (nest3 i)
  inRange limits i = inRange (both nest3 limits) (nest3 i)

instance (Ix a, Ix b, Ix c, Ix d) => Ix (a, b, c, d) where
  range limits = [(a, b, c, d) | (a, (b, c, d)) <- range (both nest4 limits)]
  unsafeIndex limits i = unsafeIndex (both nest4 limits) (nest4 i)
  inRange limits i = inRange (both nest4 limits) (nest4 i)

instance (Ix a, Ix b, Ix c, Ix d, Ix e) => Ix (a, b, c, d, e) where
  range limits = [(a, b, c, d, e) | (a, (b, c, d, e)) <- range (both nest5 limits)]
  unsafeIndex limits i = unsafeIndex (both nest5 limits) (nest5 i)
  inRange limits i = inRange (both nest5 limits) (nest5 i)

both :: (a -> b) -> (a, a) -> (b, b)
both f (low, high) = (f low, f high)

nest3 :: (a, b, c) -> (a, (b, c))
nest3 (a, b, c) = (a, (b, c))

nest4 :: (a, b, c, d) -> (a, (b, c, d))
nest4 (a, b, c, d) = (a, (b, c, d))

nest5 :: (a, b, c, d, e) -> (a, (b, c, d, e))
nest5 (a, b, c, d, e) = (a, (b, c, d, e))

-- * What instances derived for enumerations call

derivedRange :: (Int -> a) -> (a, a) -> [a]
derivedRange fromTag limits = map fromTag (range (both primConstructorTag limits))

derivedIndex :: (a, a) -> a -> Int
derivedIndex limits@(low, _) i =
  if derivedInRange limits i then primConstructorTag i - primConstructorTag low else badIndex

derivedInRange :: (a, a) -> a -> Bool
derivedInRange limits i = inRange (both primConstructorTag limits) (primConstructorTag i)
