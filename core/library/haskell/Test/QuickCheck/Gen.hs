-- | Generators of test data. Binding splits the seed, so a generator may be lazy and infinite.
module Test.QuickCheck.Gen where

import Control.Monad (ap, filterM)
import Control.Monad.Fix
import Data.List (sortOn)
import Data.Maybe (fromJust, isJust)
import Faultline.Random.Bits (shiftDown)
import System.Random
import Test.QuickCheck.Random

newtype Gen a = MkGen {unGen :: QCGen -> Int -> a}

instance Functor Gen where
  fmap f (MkGen draw) = MkGen (\seed size -> f (draw seed size))

instance Applicative Gen where
  pure x = MkGen (\_ _ -> x)
  (<*>) = ap

instance Monad Gen where
  MkGen draw >>= continue = MkGen (\seed size -> unGen (continue (draw (branch 1 seed) size)) (branch 2 seed) size)

instance MonadFix Gen where
  mfix f = MkGen (\seed size -> fix (\x -> unGen (f x) seed size))

-- * Sizes and seeds

sized :: (Int -> Gen a) -> Gen a
sized f = MkGen (\seed size -> unGen (f size) seed size)

getSize :: Gen Int
getSize = MkGen (\_ size -> size)

resize :: Int -> Gen a -> Gen a
resize size gen
  | size < 0 = error "Test.QuickCheck.resize: negative size"
  | otherwise = MkGen (\seed _ -> unGen gen seed size)

scale :: (Int -> Int) -> Gen a -> Gen a
scale f gen = sized (\size -> resize (f size) gen)

variant :: Integral n => n -> Gen a -> Gen a
variant n gen = MkGen (\seed -> unGen gen (branch (fromIntegral n) (branch 3 seed)))

generate :: Gen a -> IO a
generate gen = fmap (\seed -> unGen gen seed 30) newQCGen

sample' :: Gen a -> IO [a]
sample' gen = generate (mapM (`resize` gen) [0, 2 .. 20])

sample :: Show a => Gen a -> IO ()
sample gen = sample' gen >>= mapM_ print

-- * Choices

choose :: Random a => (a, a) -> Gen a
choose limits = MkGen (\seed _ -> fst (randomR limits seed))

chooseAny :: Random a => Gen a
chooseAny = MkGen (\seed _ -> fst (random seed))

-- | A remainder is cheapest, and over a short range its bias is far too small to matter.
chooseInt :: (Int, Int) -> Gen Int
chooseInt (low, high) = MkGen $ \seed@(QCGen bits) _ ->
  let !width = high - low
   in if low <= high && width >= 0 && width < 4294967296
        then low + shiftDown bits 2 `rem` (width + 1)
        else fst (randomR (low, high) seed)

chooseInteger :: (Integer, Integer) -> Gen Integer
chooseInteger = choose

chooseBoundedIntegral :: (Bounded a, Integral a) => (a, a) -> Gen a
chooseBoundedIntegral (low, high) = fromInteger <$> chooseInteger (toInteger low, toInteger high)

chooseEnum :: Enum a => (a, a) -> Gen a
chooseEnum (low, high) = toEnum <$> chooseInt (fromEnum low, fromEnum high)

elements :: [a] -> Gen a
elements [] = error "QuickCheck.elements used with empty list"
elements choices = (choices !!) <$> chooseInt (0, length choices - 1)

-- | Draws from a prefix that grows with the size.
growingElements :: [a] -> Gen a
growingElements [] = error "QuickCheck.growingElements used with empty list"
growingElements choices = sized (\size -> elements (take (max 1 (reach size)) choices))
  where
    reach size = (round (log (fromIntegral (max 1 size) :: Double)) + 1) * length choices `div` 5

oneof :: [Gen a] -> Gen a
oneof [] = error "QuickCheck.oneof used with empty list"
oneof gens = elements gens >>= id

frequency :: [(Int, Gen a)] -> Gen a
frequency [] = error "QuickCheck.frequency used with empty list"
frequency choices
  | any (< 0) weights = error "QuickCheck.frequency: negative weight"
  | all (== 0) weights = error "QuickCheck.frequency: all weights were zero"
  | otherwise = chooseInt (1, sum weights) >>= \ticket -> head [gen | (upTo, gen) <- running, ticket <= upTo]
  where
    weights = map fst choices
    running = zip (scanl1 (+) weights) (map snd choices)

-- * Conditions

suchThat :: Gen a -> (a -> Bool) -> Gen a
gen `suchThat` holds = suchThatMaybe gen holds >>= maybe (scale (+ 1) (gen `suchThat` holds)) pure

suchThatMap :: Gen a -> (a -> Maybe b) -> Gen b
gen `suchThatMap` f = fromJust <$> (fmap f gen `suchThat` isJust)

-- | Tries each size from the present one to its double.
suchThatMaybe :: Gen a -> (a -> Bool) -> Gen (Maybe a)
gen `suchThatMaybe` holds = MkGen $ \seed size ->
  case filter holds [unGen gen (branch larger seed) larger | larger <- [size .. 2 * size]] of
    x : _ -> Just x
    [] -> Nothing

-- * Lists

vectorOf :: Int -> Gen a -> Gen [a]
vectorOf count gen = MkGen $ \seed size ->
  let from !n = if n < count then unGen gen (branch n seed) size : from (n + 1) else [] in from 0

listOf, listOf1, infiniteListOf :: Gen a -> Gen [a]
listOf gen = sized (\size -> chooseInt (0, size) >>= (`vectorOf` gen))
listOf1 gen = sized (\size -> chooseInt (1, max 1 size) >>= (`vectorOf` gen))
infiniteListOf = vectorOf maxBound

sublistOf, shuffle :: [a] -> Gen [a]
sublistOf = filterM (\_ -> chooseAny)
shuffle items = fmap (\ranks -> map snd (sortOn fst (zip ranks items))) (infiniteListOf (chooseInt (0, 4000000000)))
