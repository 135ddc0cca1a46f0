-- | Scrambling 64 bits, held in an 'Int', as SplitMix does (Steele, Lea and Flood, 2014).
module Faultline.Random.Bits (scramble, oddIncrement, goldenGamma, shiftDown, maskFor, low32, unsigned) where

import Faultline.Primitive

-- | MurmurHash3's finaliser, with its constants read as signed numbers.
scramble :: Int -> Int
scramble z = fold 33 (fold 33 (fold 33 z * (-49064778989728563)) * (-4265267296055464877))

-- | An odd step with enough changes between neighbouring bits to make a good stream.
oddIncrement :: Int -> Int
oddIncrement z = if primIntPopCount (fold 1 step) >= 24 then step else primIntXor step (-6148914691236517206)
  where
    step = primIntOr 1 (fold 31 (fold 27 (fold 30 z * (-4658895280553007687)) * (-7723592293110705685)))

goldenGamma :: Int
goldenGamma = -7046029254386353131

fold :: Int -> Int -> Int
fold distance !z = primIntXor z (shiftDown z distance)

shiftDown :: Int -> Int -> Int
shiftDown = primIntShiftRightLogical

-- | Keeps as many low bits of the second number as the first has.
maskFor :: Int -> Int -> Int
maskFor limit = primIntAnd (shiftDown (-1) (primIntLeadingZeros (primIntOr limit 1)))

low32 :: Int -> Int
low32 = primIntAnd 4294967295

unsigned :: Int -> Integer
unsigned bits = if bits < 0 then toInteger bits + 18446744073709551616 else toInteger bits
