-- | One trial of a property, and what is needed to shrink it and to repeat it.
--
-- Invariant: a seed, a size and a route determine a trial. Repeating it from those generates, shrinks and
-- judges the input again, sharing nothing with the first time, so its coverage stands alone.
module Faultline.QuickCheck.Trial where

import Control.Exception
import Data.List (intercalate)
import Faultline.Base.Testing (Pending (..))
import Test.QuickCheck.Gen
import Test.QuickCheck.Random

newtype Property = MkProperty (Trial -> IO Outcome)

-- | For each quantifier from the outside in, the position of each shrink taken; for a conjunction, its failing part.
type Route = [[Int]]

data Trial = Trial
  { trialSeed :: QCGen
  , trialSize :: Int
  , trialAhead :: Route
  , -- | This and the next are innermost first.
    trialBehind :: Route
  , trialInputs :: [String]
  , trialOnFailure :: IO ()
  }

data Verdict = Held | Discarded | Falsified | Threw SomeException

data Outcome = Outcome
  { outcomeVerdict :: Verdict
  , outcomeTrial :: Trial
  , outcomeShrinks :: [IO Outcome]
  , outcomeLabels :: [String]
  , -- | Whether another trial could end differently.
    outcomeVaries :: Bool
  , outcomeShouldHold :: Bool
  , outcomeMaxSuccess :: Maybe Int
  }

data Discard = Discard deriving (Show)

instance Exception Discard

class Testable p where
  property :: p -> Property

instance Testable Property where
  property = id

conclude :: Verdict -> Trial -> IO Outcome
conclude verdict trial = pure (Outcome verdict trial [] [] False True Nothing)

failed :: Outcome -> Bool
failed outcome = case outcomeVerdict outcome of
  Held -> False
  Discarded -> False
  _ -> True

-- | An exception fails the trial, with the inputs chosen so far.
attempt :: Testable p => p -> Trial -> IO Outcome
attempt p trial = (evaluate (property p) >>= \(MkProperty run) -> run trial) `catch` judge
  where
    judge problem
      | Just Discard <- fromException problem = conclude Discarded trial
      | Just (Pending _) <- fromException problem = throwIO problem
      | otherwise = conclude (Threw problem) trial

mapTrial :: Testable p => (Trial -> Trial) -> p -> Property
mapTrial change p = MkProperty (attempt p . change)

mapOutcome :: Testable p => (Outcome -> Outcome) -> p -> Property
mapOutcome change p = MkProperty (fmap change . attempt p)

inputsOf :: Trial -> String
inputsOf = intercalate "\n" . reverse . trialInputs

-- | Steps inside a quantifier or a conjunction, having made the given choices.
descend :: [Int] -> Trial -> Trial
descend choices trial = trial
  { trialSeed = branch 2 (trialSeed trial)
  , trialAhead = drop 1 (trialAhead trial)
  , trialBehind = choices : trialBehind trial
  }

-- | Once an inner quantifier has shrunk, the outer ones are settled.
quantify :: Testable p => Gen a -> (a -> [a]) -> (a -> p) -> Property
quantify gen smaller body = MkProperty $ \trial ->
  let planned = concat (take 1 (trialAhead trial))
      generated = unGen gen (branch 1 (trialSeed trial)) (trialSize trial)
      tryWith choices x = do
        outcome <- attempt (body x) (descend choices trial)
        let shrinks = zipWith (\position -> tryWith (choices ++ [position])) [0 ..] (smaller x)
        pure outcome {outcomeShrinks = shrinks ++ outcomeShrinks outcome, outcomeVaries = True}
   in tryWith planned (foldl (\x position -> smaller x !! position) generated planned)
