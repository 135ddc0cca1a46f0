-- | Ways to state a property.
module Test.QuickCheck.Property (Property, Testable (..), Discard (..), module Test.QuickCheck.Property) where

import Control.Exception (throw)
import Faultline.Base.Deep
import Faultline.Base.Testing (noteInput)
import Faultline.QuickCheck.Trial
import Test.QuickCheck.Arbitrary
import Test.QuickCheck.Gen
import Test.QuickCheck.Random

infixr 0 ==>
infixr 1 .&., .&&., .||.
infix 4 ===, =/=

instance Testable Bool where
  property holds = MkProperty (\trial -> if holds then conclude Held trial else conclude Falsified trial)

instance Testable () where
  property unit = MkProperty (\trial -> unit `seq` conclude Held trial)

instance Testable Discard where
  property _ = MkProperty (conclude Discarded)

instance Testable p => Testable (Maybe p) where
  property = maybe (property Discard) property

instance Testable p => Testable (Gen p) where
  property gen = quantify gen shrinkNothing id

-- | An assertion or expectation of any framework.
instance Testable (IO ()) where
  property = ioProperty

instance (Arbitrary a, Show a, Testable p) => Testable (a -> p) where
  property = forAllShrink arbitrary shrink

-- * Quantifiers

forAll :: (Show a, Testable p) => Gen a -> (a -> p) -> Property
forAll gen = forAllShrink gen shrinkNothing

forAllShrink :: (Show a, Testable p) => Gen a -> (a -> [a]) -> (a -> p) -> Property
forAllShrink gen smaller = forAllShrinkShow gen smaller show

forAllShow :: Testable p => Gen a -> (a -> String) -> (a -> p) -> Property
forAllShow gen = forAllShrinkShow gen shrinkNothing

forAllShrinkShow :: Testable p => Gen a -> (a -> [a]) -> (a -> String) -> (a -> p) -> Property
forAllShrinkShow gen smaller display body = quantify gen smaller (\x -> counterexample (display x) (body x))

forAllBlind :: Testable p => Gen a -> (a -> p) -> Property
forAllBlind gen = quantify gen shrinkNothing

forAllShrinkBlind :: Testable p => Gen a -> (a -> [a]) -> (a -> p) -> Property
forAllShrinkBlind = quantify

shrinking :: Testable p => (a -> [a]) -> a -> (a -> p) -> Property
shrinking smaller x = quantify (pure x) smaller

-- * Conditions and comparisons

(==>) :: Testable p => Bool -> p -> Property
condition ==> p = if condition then property p else property Discard

discard :: a
discard = throw Discard

(===), (=/=) :: (Eq a, Show a) => a -> a -> Property
a === b = counterexample (show a ++ " /= " ++ show b) (a == b)
a =/= b = counterexample (show a ++ " == " ++ show b) (a /= b)

total :: NFData a => a -> Property
total = property . rnf

ioProperty, idempotentIOProperty :: Testable p => IO p -> Property
ioProperty action = MkProperty (\trial -> action >>= \p -> attempt p trial)
idempotentIOProperty = ioProperty

-- * Combining

(.&.), (.&&.), (.||.) :: (Testable p, Testable q) => p -> q -> Property
p .&. q =
  forAllShow arbitrary (\left -> if left then "LHS" else "RHS") (\left -> if left then property p else property q)
p .&&. q = conjoin [property p, property q]
p .||. q = disjoin [property p, property q]

-- | A repeat of a failure goes straight to the part that failed.
conjoin :: Testable p => [p] -> Property
conjoin parts = MkProperty $ \trial ->
  let part position p = attempt p (descend [position] trial {trialSeed = branch position (trialSeed trial)})
      go sofar [] = pure sofar
      go sofar ((position, p) : rest) = part position p >>= \outcome ->
        if failed outcome then pure outcome else go (merge sofar outcome) rest
   in case trialAhead trial of
        [position] : _ -> part position (parts !! position)
        _ -> conclude Held trial >>= \start -> go start (zip [0 ..] parts)
  where
    merge sofar outcome = sofar
      { outcomeVerdict = case outcomeVerdict outcome of Discarded -> Discarded; _ -> outcomeVerdict sofar
      , outcomeLabels = outcomeLabels sofar ++ outcomeLabels outcome
      , outcomeVaries = outcomeVaries sofar || outcomeVaries outcome
      }

-- | Only the quantifiers outside a disjunction shrink.
disjoin :: Testable p => [p] -> Property
disjoin parts = MkProperty $ \trial ->
  let go inputs [] = conclude Falsified trial {trialInputs = inputs}
      go inputs (p : rest) = do
        outcome <- attempt p trial {trialAhead = [], trialInputs = inputs}
        if failed outcome then go (trialInputs (outcomeTrial outcome)) rest else pure outcome {outcomeVaries = True}
   in go (trialInputs trial) parts

-- * Reporting

counterexample, printTestCase :: Testable p => String -> p -> Property
counterexample text p = MkProperty $ \trial -> do
  let noted = trial {trialInputs = text : trialInputs trial}
  noteInput (inputsOf noted)
  attempt p noted
printTestCase = counterexample

whenFail, whenFail' :: Testable p => IO () -> p -> Property
whenFail action = mapTrial (\trial -> trial {trialOnFailure = trialOnFailure trial >> action})
whenFail' = whenFail

verbose :: Testable p => p -> Property
verbose p = MkProperty $ \trial -> do
  outcome <- attempt p trial
  let heading = case outcomeVerdict outcome of
        Held -> "Passed:"
        Discarded -> "Skipped (precondition false):"
        _ -> "Failed:"
  outcome <$ putStr (unlines [heading, inputsOf (outcomeTrial outcome), ""])

label :: Testable p => String -> p -> Property
label text = mapOutcome (\outcome -> outcome {outcomeLabels = text : outcomeLabels outcome})

collect :: (Show a, Testable p) => a -> p -> Property
collect = label . show

classify :: Testable p => Bool -> String -> p -> Property
classify applies text = if applies then label text else property

tabulate :: Testable p => String -> [String] -> p -> Property
tabulate table values p = foldr (\value -> label (table ++ ": " ++ value)) (property p) values

-- | The share is reported as a label, and not enforced.
cover :: Testable p => Double -> Bool -> String -> p -> Property
cover _ = classify

-- * How to test

once, again, expectFailure, noShrinking, checkCoverage :: Testable p => p -> Property
once = mapOutcome (\outcome -> outcome {outcomeVaries = False})
again = mapOutcome (\outcome -> outcome {outcomeVaries = True})
expectFailure = mapOutcome (\outcome -> outcome {outcomeShouldHold = False})
noShrinking = mapOutcome (\outcome -> outcome {outcomeShrinks = []})
checkCoverage = property

withMaxSuccess :: Testable p => Int -> p -> Property
withMaxSuccess count = mapOutcome (\outcome -> outcome {outcomeMaxSuccess = Just count})

mapSize :: Testable p => (Int -> Int) -> p -> Property
mapSize f = mapTrial (\trial -> trial {trialSize = f (trialSize trial)})

-- | The test's budget of work stands in for the time limit.
within :: Testable p => Int -> p -> Property
within _ = property
