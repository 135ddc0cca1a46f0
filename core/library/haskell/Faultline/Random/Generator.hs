-- | Sources of random bits, and uniform choices from them. A seed gives the numbers that random-1.2 gives.
module Faultline.Random.Generator where

import Data.Word
import Faultline.Random.Bits

class RandomGen g where
  next :: g -> (Int, g)
  next = nextBits
  split :: g -> (g, g)
  genRange :: g -> (Int, Int)
  genRange _ = (minBound, maxBound)
  genWord32 :: g -> (Word32, g)
  genWord32 = drawing fromIntegral . next
  genWord64 :: g -> (Word64, g)
  genWord64 g = case genWord32 g of
    (low, later) -> drawing (\high -> fromIntegral high * 4294967296 + fromIntegral low) (genWord32 later)

  -- | 64 random bits. It is a method so that the library's generators need not convert.
  nextBits :: g -> (Int, g)
  nextBits = drawing fromIntegral . genWord64

data StdGen = StdGen !Int !Int deriving (Eq)

instance Show StdGen where
  showsPrec precedence (StdGen seed step) = showParen (precedence > 10) $
    showString "StdGen {unStdGen = SMGen " . shows (unsigned seed) . showChar ' ' . shows (unsigned step) . showChar '}'

instance RandomGen StdGen where
  nextBits (StdGen seed step) = let !moved = seed + step; !bits = scramble moved in (bits, StdGen moved step)
  genWord64 = drawing fromIntegral . nextBits
  split (StdGen seed step) = (StdGen twice step, StdGen (scramble (seed + step)) (oddIncrement twice))
    where
      twice = seed + step + step

mkStdGen :: Int -> StdGen
mkStdGen seed = StdGen (scramble seed) (oddIncrement (seed + goldenGamma))

drawing :: (a -> b) -> (a, g) -> (b, g)
drawing f (x, g) = (f x, g)

-- | Either end may be the lower. Equal ends use no bits.
between :: (Ord a, Num a) => (a -> g -> (a, g)) -> (a, a) -> g -> (a, g)
between upTo (a, b) g = case compare a b of
  EQ -> (a, g)
  LT -> drawing (a +) (upTo (b - a) g)
  GT -> drawing (b +) (upTo (a - b) g)

-- | From 0 to the limit, which is read as unsigned.
maskedUpTo :: RandomGen g => Int -> g -> (Int, g)
maskedUpTo limit g = case nextBits g of
  (bits, later)
    | candidate + minBound > limit + minBound -> maskedUpTo limit later
    | otherwise -> (candidate, later)
    where
      !candidate = maskFor limit bits

-- | From 0 to a limit of 32 bits, by Lemire's multiplication.
scaledUpTo :: RandomGen g => Int -> g -> (Int, g)
scaledUpTo limit g = case nextBits g of
  (bits, later)
    | low32 scaled < 4294967296 `rem` (limit + 1) -> scaledUpTo limit later
    | otherwise -> (shiftDown scaled 32, later)
    where
      !scaled = low32 bits * (limit + 1)

integerUpTo :: RandomGen g => Integer -> g -> (Integer, g)
integerUpTo limit
  | limit < word = drawing unsigned . maskedUpTo (fromInteger limit)
  | otherwise = attempt
  where
    word = 18446744073709551616
    scale = until (> limit + 1) (* word) word
    attempt g = case gather scale 0 g of
      (bits, later) -> case (bits * (limit + 1)) `quotRem` scale of
        (value, fraction) -> if fraction < scale `rem` (limit + 1) then attempt later else (value, later)
    gather 1 total g = (total, g)
    gather left total g =
      case nextBits g of (bits, later) -> gather (left `quot` word) (total * word + unsigned bits) later

unitDouble :: RandomGen g => g -> (Double, g)
unitDouble = drawing (\bits -> fromInteger (unsigned bits) / 18446744073709551615) . nextBits

unitFloat :: RandomGen g => g -> (Float, g)
unitFloat = drawing (\bits -> fromIntegral (low32 bits) / 4294967295) . nextBits

interpolate :: (Eq a, Num a) => (g -> (a, g)) -> (a, a) -> g -> (a, g)
interpolate unit (a, b) g = if a == b then (a, g) else drawing (\x -> x * a + (1 - x) * b) (unit g)

-- | Draws an integral type of at most 64 bits as an 'Int', whose wrapping arithmetic suits unsigned types too.
narrow :: Integral a => (Int -> g -> (Int, g)) -> (a, a) -> g -> (a, g)
narrow upTo (a, b) g
  | a == b = (a, g)
  | otherwise = drawing (fromIntegral . (+ low)) (upTo (fromIntegral (max a b) - low) g)
  where
    low = fromIntegral (min a b)

truncated :: (RandomGen g, Num a) => g -> (a, g)
truncated = drawing fromIntegral . nextBits
