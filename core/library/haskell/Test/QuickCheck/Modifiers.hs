-- | Wrappers that change how a value is generated, shrunk or shown.
module Test.QuickCheck.Modifiers where

import Data.Char (isAscii, isPrint)
import Data.List (sort)
import Test.QuickCheck.Arbitrary
import Test.QuickCheck.Gen

newtype Positive a = Positive {getPositive :: a} deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Ord a, Arbitrary a) => Arbitrary (Positive a) where
  arbitrary = Positive <$> fmap abs arbitrary `suchThat` (> 0)
  shrink = map Positive . filter (> 0) . shrink . getPositive

newtype Negative a = Negative {getNegative :: a} deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Ord a, Arbitrary a) => Arbitrary (Negative a) where
  arbitrary = Negative <$> fmap (negate . abs) arbitrary `suchThat` (< 0)
  shrink = map Negative . filter (< 0) . shrink . getNegative

newtype NonNegative a = NonNegative {getNonNegative :: a} deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Ord a, Arbitrary a) => Arbitrary (NonNegative a) where
  arbitrary = NonNegative <$> fmap abs arbitrary `suchThat` (>= 0)
  shrink = map NonNegative . filter (>= 0) . shrink . getNonNegative

newtype NonPositive a = NonPositive {getNonPositive :: a} deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Ord a, Arbitrary a) => Arbitrary (NonPositive a) where
  arbitrary = NonPositive <$> fmap (negate . abs) arbitrary `suchThat` (<= 0)
  shrink = map NonPositive . filter (<= 0) . shrink . getNonPositive

newtype NonZero a = NonZero {getNonZero :: a} deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Eq a, Arbitrary a) => Arbitrary (NonZero a) where
  arbitrary = NonZero <$> arbitrary `suchThat` (/= 0)
  shrink = map NonZero . filter (/= 0) . shrink . getNonZero

newtype NonEmptyList a = NonEmpty {getNonEmpty :: [a]} deriving (Eq, Ord, Show, Read, Functor)

instance Arbitrary a => Arbitrary (NonEmptyList a) where
  arbitrary = NonEmpty <$> listOf1 arbitrary
  shrink = map NonEmpty . filter (not . null) . shrink . getNonEmpty

newtype OrderedList a = Ordered {getOrdered :: [a]} deriving (Eq, Ord, Show, Read, Functor)

instance (Ord a, Arbitrary a) => Arbitrary (OrderedList a) where
  arbitrary = Ordered <$> orderedList
  shrink = map Ordered . filter (\items -> sort items == items) . shrink . getOrdered

newtype SortedList a = Sorted {getSorted :: [a]} deriving (Eq, Ord, Show, Read, Functor)

instance (Ord a, Arbitrary a) => Arbitrary (SortedList a) where
  arbitrary = Sorted <$> orderedList
  shrink = map (Sorted . sort) . shrink . getSorted

-- | The second field is the stretch that is shown.
data InfiniteList a = InfiniteList {getInfiniteList :: [a], infiniteListInternalData :: [a]}

instance Show a => Show (InfiniteList a) where
  showsPrec _ (InfiniteList _ start) = shows start . showString " ++ ..."

instance Arbitrary a => Arbitrary (InfiniteList a) where
  arbitrary = fmap (\items -> InfiniteList items (take 10 items)) infiniteList

newtype Small a = Small {getSmall :: a} deriving (Eq, Ord, Show, Read, Num, Enum, Real, Integral, Functor)

instance Integral a => Arbitrary (Small a) where
  arbitrary = Small <$> arbitrarySizedIntegral
  shrink = map Small . shrinkIntegral . getSmall

newtype Large a = Large {getLarge :: a} deriving (Eq, Ord, Show, Read, Num, Enum, Real, Integral, Functor)

instance (Integral a, Bounded a) => Arbitrary (Large a) where
  arbitrary = Large <$> arbitrarySizedBoundedIntegral
  shrink = map Large . shrinkIntegral . getLarge

newtype Blind a = Blind {getBlind :: a} deriving (Eq, Ord, Functor)

instance Show (Blind a) where
  show _ = "(*)"

instance Arbitrary a => Arbitrary (Blind a) where
  arbitrary = Blind <$> arbitrary
  shrink = shrinkMap Blind getBlind

newtype Fixed a = Fixed {getFixed :: a} deriving (Eq, Ord, Show, Read, Functor)

instance Arbitrary a => Arbitrary (Fixed a) where
  arbitrary = Fixed <$> arbitrary

newtype ASCIIString = ASCIIString {getASCIIString :: String} deriving (Eq, Ord, Show, Read)

instance Arbitrary ASCIIString where
  arbitrary = ASCIIString <$> listOf arbitraryASCIIChar
  shrink = map ASCIIString . filter (all isAscii) . shrink . getASCIIString

newtype UnicodeString = UnicodeString {getUnicodeString :: String} deriving (Eq, Ord, Show, Read)

instance Arbitrary UnicodeString where
  arbitrary = UnicodeString <$> listOf arbitraryUnicodeChar
  shrink = shrinkMap UnicodeString getUnicodeString

newtype PrintableString = PrintableString {getPrintableString :: String} deriving (Eq, Ord, Show, Read)

instance Arbitrary PrintableString where
  arbitrary = PrintableString <$> listOf arbitraryPrintableChar
  shrink = map PrintableString . filter (all isPrint) . shrink . getPrintableString
