-- | Default generators, and the smaller values to try once a property has failed.
module Test.QuickCheck.Arbitrary where

import Data.Char
import Data.List (nub, sort)
import Data.Ratio
import System.Random (Random)
import Test.QuickCheck.Gen

class Arbitrary a where
  arbitrary :: Gen a
  shrink :: a -> [a]
  shrink _ = []

-- | Perturbs a generator by a value, which is how functions are generated.
class CoArbitrary a where
  coarbitrary :: a -> Gen b -> Gen b

instance Arbitrary () where
  arbitrary = pure ()

instance Arbitrary Bool where
  arbitrary = chooseAny
  shrink x = [False | x]

instance Arbitrary Ordering where
  arbitrary = elements [LT, EQ, GT]
  shrink GT = [EQ, LT]
  shrink LT = [EQ]
  shrink EQ = []

instance Arbitrary Int where
  arbitrary = sized (\size -> chooseInt (negate size, size))
  shrink = shrinkIntegral

instance Arbitrary Integer where
  arbitrary = arbitrarySizedIntegral
  shrink = shrinkIntegral

instance Arbitrary Double where
  arbitrary = arbitrarySizedFractional
  shrink = shrinkDecimal

instance Arbitrary Float where
  arbitrary = arbitrarySizedFractional
  shrink = shrinkDecimal

instance Integral a => Arbitrary (Ratio a) where
  arbitrary = arbitrarySizedFractional
  shrink = shrinkRealFrac

instance Arbitrary Char where
  arbitrary = frequency [(3, arbitraryASCIIChar), (1, arbitraryUnicodeChar)]
  shrink c = filter (\other -> oddness other < oddness c) (nub ("abc" ++ [toLower c | isUpper c] ++ "ABC123 \n"))
    where
      oddness x = (map not [isLower x, isUpper x, isDigit x, x == ' ', isSpace x], x)

instance Arbitrary a => Arbitrary (Maybe a) where
  arbitrary = frequency [(1, pure Nothing), (3, Just <$> arbitrary)]
  shrink = maybe [] (\x -> Nothing : map Just (shrink x))

instance (Arbitrary a, Arbitrary b) => Arbitrary (Either a b) where
  arbitrary = oneof [Left <$> arbitrary, Right <$> arbitrary]
  shrink = either (map Left . shrink) (map Right . shrink)

instance Arbitrary a => Arbitrary [a] where
  arbitrary = listOf arbitrary
  shrink = shrinkList shrink

instance (Arbitrary a, Arbitrary b) => Arbitrary (a, b) where
  arbitrary = (,) <$> arbitrary <*> arbitrary
  shrink (a, b) = [(x, b) | x <- shrink a] ++ [(a, y) | y <- shrink b]

instance (Arbitrary a, Arbitrary b, Arbitrary c) => Arbitrary (a, b, c) where
  arbitrary = applyArbitrary3 (,,)
  shrink (a, b, c) = [(x, y, z) | (x, (y, z)) <- shrink (a, (b, c))]

instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d) => Arbitrary (a, b, c, d) where
  arbitrary = applyArbitrary4 (,,,)
  shrink (a, b, c, d) = [(w, x, y, z) | (w, (x, y, z)) <- shrink (a, (b, c, d))]

instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d, Arbitrary e) => Arbitrary (a, b, c, d, e) where
  arbitrary = applyArbitrary4 (,,,,) <*> arbitrary
  shrink (a, b, c, d, e) = [(v, w, x, y, z) | (v, (w, x, y, z)) <- shrink (a, (b, c, d, e))]

instance (CoArbitrary a, Arbitrary b) => Arbitrary (a -> b) where
  arbitrary = MkGen (\seed size x -> unGen (coarbitrary x arbitrary) seed size)

-- * Generators

applyArbitrary2 :: (Arbitrary a, Arbitrary b) => (a -> b -> r) -> Gen r
applyArbitrary2 f = f <$> arbitrary <*> arbitrary

applyArbitrary3 :: (Arbitrary a, Arbitrary b, Arbitrary c) => (a -> b -> c -> r) -> Gen r
applyArbitrary3 f = applyArbitrary2 f <*> arbitrary

applyArbitrary4 :: (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d) => (a -> b -> c -> d -> r) -> Gen r
applyArbitrary4 f = applyArbitrary3 f <*> arbitrary

arbitrarySizedIntegral, arbitrarySizedNatural :: Integral a => Gen a
arbitrarySizedIntegral = sized (\size -> fromIntegral <$> chooseInt (negate size, size))
arbitrarySizedNatural = sized (\size -> fromIntegral <$> chooseInt (0, size))

arbitrarySizedFractional :: Fractional a => Gen a
arbitrarySizedFractional = sized $ \size -> do
  below <- chooseInt (1, 9999999999999)
  above <- chooseInt (negate size * below, size * below)
  pure (fromIntegral above / fromIntegral below)

arbitraryBoundedIntegral, arbitrarySizedBoundedIntegral :: (Bounded a, Integral a) => Gen a
arbitraryBoundedIntegral = chooseBoundedIntegral (minBound, maxBound)
arbitrarySizedBoundedIntegral = sized (within minBound maxBound)
  where
    within :: Integral b => b -> b -> Int -> Gen b
    within low high size =
      fromInteger <$> chooseInteger (max (toInteger low) (negate reach), min (toInteger high) reach)
      where
        width = length (takeWhile (> 0) (iterate (`quot` 2) (toInteger high)))
        reach = 2 ^ (size * max 40 width `div` 80)

arbitraryBoundedRandom :: (Bounded a, Random a) => Gen a
arbitraryBoundedRandom = choose (minBound, maxBound)

arbitraryBoundedEnum :: (Bounded a, Enum a) => Gen a
arbitraryBoundedEnum = chooseEnum (minBound, maxBound)

arbitraryASCIIChar, arbitraryUnicodeChar, arbitraryPrintableChar :: Gen Char
arbitraryASCIIChar = chooseEnum ('\0', '\127')
arbitraryUnicodeChar = arbitraryBoundedEnum `suchThat` ((`notElem` [Surrogate, NotAssigned]) . generalCategory)
arbitraryPrintableChar = arbitrary `suchThat` isPrint

vector :: Arbitrary a => Int -> Gen [a]
vector count = vectorOf count arbitrary

orderedList :: (Ord a, Arbitrary a) => Gen [a]
orderedList = sort <$> arbitrary

infiniteList :: Arbitrary a => Gen [a]
infiniteList = infiniteListOf arbitrary

-- * Shrinking

shrinkNothing :: a -> [a]
shrinkNothing _ = []

-- | Drops ever shorter stretches, and then shrinks one element at a time.
shrinkList :: (a -> [a]) -> [a] -> [[a]]
shrinkList smaller items = shorter ++ simpler items
  where
    count = length items
    shorter =
      [ take start items ++ drop (start + width) items
      | width <- takeWhile (> 0) (iterate (`quot` 2) count)
      , start <- [0, width .. count - width]
      ]
    simpler [] = []
    simpler (x : rest) = map (: rest) (smaller x) ++ map (x :) (simpler rest)

shrinkMap :: Arbitrary a => (a -> b) -> (b -> a) -> b -> [b]
shrinkMap to from = shrinkMapBy to from shrink

shrinkMapBy :: (a -> b) -> (b -> a) -> (a -> [a]) -> b -> [b]
shrinkMapBy to from smaller = map to . smaller . from

shrinkIntegral :: Integral a => a -> [a]
shrinkIntegral x = [negate x | x < 0, negate x > x] ++ map (x -) (takeWhile (/= 0) (iterate (`quot` 2) x))

shrinkRealFrac, shrinkDecimal :: RealFrac a => a -> [a]
shrinkRealFrac = shrinkToPrecisions (iterate (* 2) 1)
shrinkDecimal = shrinkToPrecisions (iterate (* 10) 1)

-- | Towards zero, through multiples of ever finer fractions. Infinity and NaN go straight to zero.
shrinkToPrecisions :: RealFrac a => [Integer] -> a -> [a]
shrinkToPrecisions precisions x
  | x - x /= 0 = [0]
  | x < 0 = negate x : map negate (shrinkToPrecisions precisions (negate x))
  | otherwise = nub (filter (< x) (concatMap near (take 6 precisions)))
  where
    near precision =
      let scaled = truncate (x * fromInteger precision)
       in [fromInteger n / fromInteger precision | n <- shrinkIntegral scaled ++ [scaled]]

-- * Arguments of generated functions

coarbitraryIntegral :: Integral a => a -> Gen b -> Gen b
coarbitraryIntegral = variant

coarbitraryEnum :: Enum a => a -> Gen b -> Gen b
coarbitraryEnum = variant . fromEnum

coarbitraryReal :: Real a => a -> Gen b -> Gen b
coarbitraryReal = coarbitrary . toRational

coarbitraryShow :: Show a => a -> Gen b -> Gen b
coarbitraryShow = coarbitrary . show

instance CoArbitrary () where coarbitrary _ = id
instance CoArbitrary Bool where coarbitrary = coarbitraryEnum
instance CoArbitrary Ordering where coarbitrary = coarbitraryEnum
instance CoArbitrary Char where coarbitrary = coarbitraryEnum
instance CoArbitrary Int where coarbitrary = variant
instance CoArbitrary Integer where coarbitrary = variant
instance CoArbitrary Double where coarbitrary = coarbitraryReal
instance CoArbitrary Float where coarbitrary = coarbitraryReal

instance (Integral a, CoArbitrary a) => CoArbitrary (Ratio a) where
  coarbitrary x = coarbitrary (numerator x, denominator x)

instance CoArbitrary a => CoArbitrary (Maybe a) where
  coarbitrary = coarbitrary . maybe (Left ()) Right

instance (CoArbitrary a, CoArbitrary b) => CoArbitrary (Either a b) where
  coarbitrary = either (\x -> coarbitrary (False, x)) (\y -> coarbitrary (True, y))

instance CoArbitrary a => CoArbitrary [a] where
  coarbitrary [] = coarbitrary False
  coarbitrary (x : rest) = coarbitrary (True, x, rest)

instance (CoArbitrary a, CoArbitrary b) => CoArbitrary (a, b) where
  coarbitrary (a, b) = coarbitrary a . coarbitrary b

instance (CoArbitrary a, CoArbitrary b, CoArbitrary c) => CoArbitrary (a, b, c) where
  coarbitrary (a, b, c) = coarbitrary a . coarbitrary b . coarbitrary c

instance (Arbitrary a, CoArbitrary b) => CoArbitrary (a -> b) where
  coarbitrary f gen = arbitrary >>= \arguments -> coarbitrary (map f arguments) gen
