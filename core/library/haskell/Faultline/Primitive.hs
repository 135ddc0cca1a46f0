{-# LANGUAGE NoImplicitPrelude #-}

-- | The machine's own operations.
--
-- An argument of a primitive type (a number, a character, an array) is evaluated first, left to right; any
-- other is left alone unless the comment says otherwise. An argument of the wrong sort is a fault that ends the run.
-- An operation with an effect takes a 'World' and gives a 'Done', and happens when that 'Done' is demanded.
module Faultline.Primitive where

import Faultline.Builtin

-- * Types

data World

-- | A mutable array of lazy elements, indexed from 0. References and immutable arrays are built on it.
data Slots a

-- * Control

foreign import prim "seq" primSeq :: a -> b -> b
foreign import prim "coerce" primCoerce :: a -> b
foreign import prim "world" primWorld :: World

-- | Unwinds to the nearest 'primCatch'. A thunk that was under evaluation throws again if it is demanded again.
foreign import prim "throw" primThrow :: e -> a
foreign import prim "catch" primCatch :: (World -> Done a) -> (e -> World -> Done a) -> World -> Done a

-- | A suspended thread, with a stack of its own; the first thread is number 0. It must switch away rather than return.
foreign import prim "newThread" primNewThread :: (World -> Done ()) -> World -> Done Int

-- | Suspends this thread and resumes the given one.
foreign import prim "switchThread" primSwitchThread :: Int -> World -> Done ()

-- * Input and output

-- | Appends a character to a numbered channel: 1 is standard output, 2 standard error, and the rest are for tests.
foreign import prim "emit" primEmit :: Int -> Char -> World -> Done ()

-- | The next code point of the supplied input, or -1 at its end.
foreign import prim "readChar" primReadChar :: World -> Done Int

-- | Pauses the machine and hands its owner a number.
foreign import prim "signal" primSignal :: Int -> World -> Done ()

-- * Int: 64 bits, wrapping

foreign import prim "intAdd" primIntAdd :: Int -> Int -> Int
foreign import prim "intSubtract" primIntSubtract :: Int -> Int -> Int
foreign import prim "intMultiply" primIntMultiply :: Int -> Int -> Int
foreign import prim "intAnd" primIntAnd :: Int -> Int -> Int
foreign import prim "intOr" primIntOr :: Int -> Int -> Int
foreign import prim "intXor" primIntXor :: Int -> Int -> Int

-- | The caller rules out a zero divisor.
foreign import prim "intQuot" primIntQuot :: Int -> Int -> Int
foreign import prim "intRem" primIntRem :: Int -> Int -> Int
foreign import prim "intDiv" primIntDiv :: Int -> Int -> Int
foreign import prim "intMod" primIntMod :: Int -> Int -> Int

-- | The distance is from 0 to 63.
foreign import prim "intShiftLeft" primIntShiftLeft :: Int -> Int -> Int
foreign import prim "intShiftRight" primIntShiftRight :: Int -> Int -> Int
foreign import prim "intShiftRightLogical" primIntShiftRightLogical :: Int -> Int -> Int
foreign import prim "intPopCount" primIntPopCount :: Int -> Int
foreign import prim "intLeadingZeros" primIntLeadingZeros :: Int -> Int
foreign import prim "intTrailingZeros" primIntTrailingZeros :: Int -> Int
foreign import prim "intEqual" primIntEqual :: Int -> Int -> Bool
foreign import prim "intLess" primIntLess :: Int -> Int -> Bool
foreign import prim "intLessOrEqual" primIntLessOrEqual :: Int -> Int -> Bool
foreign import prim "intCompare" primIntCompare :: Int -> Int -> Ordering

-- * Integer: one that fits 64 bits is the same value as the Int, so 'primCoerce' widens

foreign import prim "integerAdd" primIntegerAdd :: Integer -> Integer -> Integer
foreign import prim "integerSubtract" primIntegerSubtract :: Integer -> Integer -> Integer
foreign import prim "integerMultiply" primIntegerMultiply :: Integer -> Integer -> Integer
foreign import prim "integerAnd" primIntegerAnd :: Integer -> Integer -> Integer
foreign import prim "integerOr" primIntegerOr :: Integer -> Integer -> Integer
foreign import prim "integerXor" primIntegerXor :: Integer -> Integer -> Integer
foreign import prim "integerGcd" primIntegerGcd :: Integer -> Integer -> Integer

-- | The caller rules out a zero divisor.
foreign import prim "integerQuot" primIntegerQuot :: Integer -> Integer -> Integer
foreign import prim "integerRem" primIntegerRem :: Integer -> Integer -> Integer
foreign import prim "integerDiv" primIntegerDiv :: Integer -> Integer -> Integer
foreign import prim "integerMod" primIntegerMod :: Integer -> Integer -> Integer

-- | Left for a positive distance, right for a negative one.
foreign import prim "integerShift" primIntegerShift :: Integer -> Int -> Integer

-- | Of the absolute value.
foreign import prim "integerBitLength" primIntegerBitLength :: Integer -> Int
foreign import prim "integerPopCount" primIntegerPopCount :: Integer -> Int

-- | The low 64 bits.
foreign import prim "integerToInt" primIntegerToInt :: Integer -> Int
foreign import prim "integerEqual" primIntegerEqual :: Integer -> Integer -> Bool
foreign import prim "integerLess" primIntegerLess :: Integer -> Integer -> Bool
foreign import prim "integerLessOrEqual" primIntegerLessOrEqual :: Integer -> Integer -> Bool
foreign import prim "integerCompare" primIntegerCompare :: Integer -> Integer -> Ordering

-- | Decimal digits, after a minus sign if negative, in front of the list.
foreign import prim "integerShow" primIntegerShow :: Integer -> [Char] -> [Char]

-- * Double

foreign import prim "doubleAdd" primDoubleAdd :: Double -> Double -> Double
foreign import prim "doubleSubtract" primDoubleSubtract :: Double -> Double -> Double
foreign import prim "doubleMultiply" primDoubleMultiply :: Double -> Double -> Double
foreign import prim "doubleDivide" primDoubleDivide :: Double -> Double -> Double
foreign import prim "doublePower" primDoublePower :: Double -> Double -> Double
foreign import prim "doubleAtan2" primDoubleAtan2 :: Double -> Double -> Double
foreign import prim "doubleNegate" primDoubleNegate :: Double -> Double
foreign import prim "doubleAbs" primDoubleAbs :: Double -> Double
foreign import prim "doubleSqrt" primDoubleSqrt :: Double -> Double
foreign import prim "doubleExp" primDoubleExp :: Double -> Double
foreign import prim "doubleLog" primDoubleLog :: Double -> Double
foreign import prim "doubleSin" primDoubleSin :: Double -> Double
foreign import prim "doubleCos" primDoubleCos :: Double -> Double
foreign import prim "doubleTan" primDoubleTan :: Double -> Double
foreign import prim "doubleAsin" primDoubleAsin :: Double -> Double
foreign import prim "doubleAcos" primDoubleAcos :: Double -> Double
foreign import prim "doubleAtan" primDoubleAtan :: Double -> Double
foreign import prim "doubleSinh" primDoubleSinh :: Double -> Double
foreign import prim "doubleCosh" primDoubleCosh :: Double -> Double
foreign import prim "doubleTanh" primDoubleTanh :: Double -> Double
foreign import prim "doubleAsinh" primDoubleAsinh :: Double -> Double
foreign import prim "doubleAcosh" primDoubleAcosh :: Double -> Double
foreign import prim "doubleAtanh" primDoubleAtanh :: Double -> Double
foreign import prim "doubleEqual" primDoubleEqual :: Double -> Double -> Bool
foreign import prim "doubleLess" primDoubleLess :: Double -> Double -> Bool
foreign import prim "doubleLessOrEqual" primDoubleLessOrEqual :: Double -> Double -> Bool

-- | Rounding is to even. Infinity and NaN give the value of their 'primDoubleDecode', as in GHC.
foreign import prim "doubleTruncate" primDoubleTruncate :: Double -> Integer
foreign import prim "doubleFloor" primDoubleFloor :: Double -> Integer
foreign import prim "doubleCeiling" primDoubleCeiling :: Double -> Integer
foreign import prim "doubleRound" primDoubleRound :: Double -> Integer
foreign import prim "integerToDouble" primIntegerToDouble :: Integer -> Double

-- | The nearest value to a quotient whose denominator is positive.
foreign import prim "ratioToDouble" primRatioToDouble :: Integer -> Integer -> Double

-- | As 'decodeFloat' and 'encodeFloat'.
foreign import prim "doubleDecode" primDoubleDecode :: Double -> (Integer, Int)
foreign import prim "doubleEncode" primDoubleEncode :: Integer -> Int -> Double

-- | As 'floatToDigits' in base 10, for a positive finite number.
foreign import prim "doubleDigits" primDoubleDigits :: Double -> ([Int], Int)

-- * Float: arithmetic widens to Double and narrows again, which rounds correctly

foreign import prim "floatToDouble" primFloatToDouble :: Float -> Double
foreign import prim "doubleToFloat" primDoubleToFloat :: Double -> Float
foreign import prim "ratioToFloat" primRatioToFloat :: Integer -> Integer -> Float
foreign import prim "floatDigits" primFloatDigits :: Float -> ([Int], Int)

-- * Char

foreign import prim "charToInt" primCharToInt :: Char -> Int

-- | The caller checks the range.
foreign import prim "intToChar" primIntToChar :: Int -> Char
foreign import prim "charEqual" primCharEqual :: Char -> Char -> Bool
foreign import prim "charLess" primCharLess :: Char -> Char -> Bool
foreign import prim "charLessOrEqual" primCharLessOrEqual :: Char -> Char -> Bool

-- | The position of its constructor in 'GeneralCategory'.
foreign import prim "charCategory" primCharCategory :: Char -> Int

-- | Simple case mappings.
foreign import prim "charToUpper" primCharToUpper :: Char -> Char
foreign import prim "charToLower" primCharToLower :: Char -> Char
foreign import prim "charToTitle" primCharToTitle :: Char -> Char

-- * Arrays: the caller checks bounds

foreign import prim "newSlots" primNewSlots :: Int -> a -> World -> Done (Slots a)
foreign import prim "readSlot" primReadSlot :: Slots a -> Int -> World -> Done a
foreign import prim "writeSlot" primWriteSlot :: Slots a -> Int -> a -> World -> Done ()

-- | Source and its offset, destination and its offset, count. The two may overlap.
foreign import prim "copySlots" primCopySlots :: Slots a -> Int -> Slots a -> Int -> Int -> World -> Done ()

-- | For an array that is never written again.
foreign import prim "indexSlots" primIndexSlots :: Slots a -> Int -> a
foreign import prim "slotCount" primSlotCount :: Slots a -> Int
foreign import prim "sameSlots" primSameSlots :: Slots a -> Slots a -> Bool

-- * Looking at values: each of these evaluates its argument

-- | The position of the value's constructor in its type.
foreign import prim "constructorTag" primConstructorTag :: a -> Int

-- | 0 for a constructor, 1 an Int or Integer, 2 a Double, 3 a Float, 4 a Char, 5 a function, 6 anything else.
foreign import prim "sort" primSort :: a -> Int

-- | Built-in names are spelt @[]@, @:@, @()@ and @(,)@. A type name is qualified by its module.
foreign import prim "constructorName" primConstructorName :: a -> [Char]
foreign import prim "constructorTypeName" primConstructorTypeName :: a -> [Char]
foreign import prim "constructorFields" primConstructorFields :: a -> [b]
foreign import prim "constructorFieldNames" primConstructorFieldNames :: a -> [[Char]]

-- | -1 unless the constructor was declared infix.
foreign import prim "constructorPrecedence" primConstructorPrecedence :: a -> Int

-- | How many constructors the value's type has.
foreign import prim "constructorSiblings" primConstructorSiblings :: a -> Int

-- | The constructor of the value's type with the given tag, applied to the fields, whose list has an evaluated spine.
foreign import prim "rebuild" primRebuild :: a -> Int -> [b] -> a
