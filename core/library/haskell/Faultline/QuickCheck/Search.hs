-- | Looking for a counterexample from a fixed seed, and shrinking it.
module Faultline.QuickCheck.Search (Result (..), isSuccess, search, assertProperty) where

import Control.Exception
import Control.Monad (when)
import Data.IORef
import Data.List (group, intercalate, sort, sortOn)
import Faultline.Base.Testing (freezeCoverage, isAnalysing, restartCoverage)
import qualified Faultline.Base.Testing as Testing
import Faultline.QuickCheck.Trial
import Faultline.Tests.Console (counted)
import Faultline.Tests.Item
import Test.QuickCheck.Random

data Result
  = Success {numTests, numDiscarded :: Int, output :: String}
  | GaveUp {numTests, numDiscarded :: Int, output :: String}
  | NoExpectedFailure {numTests, numDiscarded :: Int, output :: String}
  | Failure
      { numTests, numDiscarded, numShrinks :: Int
      , reason :: String
      , theException :: Maybe SomeException
      , output :: String
      , failingTestCase :: [String]
      }
  deriving (Show)

isSuccess :: Result -> Bool
isSuccess Success {} = True
isSuccess _ = False

instance Example Property () where
  exampleKind _ = Testing.Property
  runExample p = runExample (\() -> p)

instance Example (a -> Property) a where
  exampleKind _ = Testing.Property
  runExample p args hook = assertProperty args $ MkProperty $ \trial -> do
    outcome <- conclude Discarded trial >>= newIORef
    hook (\x -> attempt (p x) trial >>= writeIORef outcome)
    readIORef outcome

-- | Throws unless the property holds. The test's coverage is then that of the smallest counterexample alone.
assertProperty :: Args -> Property -> IO ()
assertProperty args p = search args p >>= \result -> case result of
  Success {} -> pure ()
  Failure {theException = Just problem}
    | Just (Testing.Failure message expected actual) <- fromException problem ->
        let explanation = headline result "Falsified" ++ concat ['\n' : message | not (null message)]
         in throwIO (Testing.Failure explanation expected actual)
    | otherwise -> throwIO (ErrorCall (headline result (reason result)))
  _ -> throwIO (Testing.Failure (intercalate "\n" (lines (output result))) Nothing Nothing)

search :: Args -> Property -> IO Result
search args p = go (maxSuccess args) 0 0 0 []
  where
    go !wanted !passed !discarded !recently labels = do
      let size = min (maxSize args) (sizeFor args wanted passed + recently `quot` 10)
          trial = Trial (branch (passed + discarded) (maybe (mkQCGen 1) fst (replay args))) size [] [] [] (pure ())
      outcome <- afresh (attempt p trial)
      let goal = maybe wanted id (outcomeMaxSuccess outcome)
          seen = outcomeLabels outcome ++ labels
          more = outcomeVaries outcome
      case outcomeVerdict outcome of
        Held
          | more && passed + 1 < goal -> length seen `seq` go goal (passed + 1) discarded 0 seen
          | otherwise -> pure (finished (outcomeShouldHold outcome) (passed + 1) discarded seen)
        Discarded
          | more && discarded + 1 < goal * maxDiscardRatio args -> go goal passed (discarded + 1) (recently + 1) labels
          | otherwise -> pure (gaveUp passed (discarded + 1))
        _ | outcomeShouldHold outcome -> minimise args p trial outcome (passed + 1) discarded
          | otherwise -> pure (Success (passed + 1) discarded "+++ OK, failed as expected.\n")

-- | If this trial never ends, it alone is the test's coverage.
afresh :: IO Outcome -> IO Outcome
afresh trial = restartCoverage >> trial

-- | Sizes climb to the greatest again and again; a last, short climb takes longer steps.
sizeFor :: Args -> Int -> Int -> Int
sizeFor args wanted passed = step * top `quot` max 1 (min top (wanted - (passed - step)))
  where
    top = max 1 (maxSize args)
    step = passed `rem` top

minimise :: Args -> Property -> Trial -> Outcome -> Int -> Int -> IO Result
minimise args p trial first tests discarded = do
  trying <- Testing.isTrying
  (shrinks, smallest) <- shrinkFrom 0 first (if trying then [] else outcomeShrinks first)
  analysing <- isAnalysing
  when (analysing && not trying) $ do
    _ <- afresh (attempt p trial {trialAhead = reverse (trialBehind (outcomeTrial smallest))})
    freezeCoverage
  trialOnFailure (outcomeTrial smallest)
  inputs <- mapM printable (reverse (trialInputs (outcomeTrial smallest)))
  let (why, problem) = case outcomeVerdict smallest of
        Threw thrown -> ("Exception: '" ++ displayException thrown ++ "'", Just thrown)
        _ -> ("Falsified", Nothing)
      result = Failure tests discarded shrinks why problem (headline result why ++ "\n") inputs
  pure result
  where
    shrinkFrom !count best candidates = try (evaluate candidates) >>= \forced -> case forced of
      Right (candidate : rest) | count < maxShrinks args -> afresh candidate >>= \outcome ->
        if failed outcome then shrinkFrom (count + 1) outcome (outcomeShrinks outcome) else shrinkFrom count best rest
      Left (SomeException _) -> pure (count, best)
      _ -> pure (count, best)

-- | Showing an input may fail for the very reason that the property did.
printable :: String -> IO String
printable text = (text <$ evaluate (foldr seq () text)) `catch` \problem ->
  pure ("Exception thrown while showing test case: '" ++ displayException (problem :: SomeException) ++ "'")

headline :: Result -> String -> String
headline result why =
  intercalate "\n" (("*** Failed! " ++ why ++ " (after " ++ effort ++ "):") : failingTestCase result)
  where
    effort =
      counted (numTests result) "test" ++ concat [" and " ++ counted n "shrink" | let n = numShrinks result, n > 0]

finished :: Bool -> Int -> Int -> [String] -> Result
finished shouldHold passed discarded labels
  | shouldHold = Success passed discarded ("+++ OK, passed " ++ counts ++ shares)
  | otherwise = NoExpectedFailure passed discarded ("*** Failed! Passed " ++ counts ++ " (expected failure).\n")
  where
    counts = counted passed "test" ++ concat ["; " ++ show discarded ++ " discarded" | discarded > 0]
    shares = case map share (sortOn (negate . length) (group (sort labels))) of
      [] -> ".\n"
      [only] -> " (" ++ only ++ ").\n"
      several -> unlines (":" : several)
    share same = show ((200 * length same + passed) `quot` (2 * passed)) ++ "% " ++ head same

gaveUp :: Int -> Int -> Result
gaveUp passed discarded = GaveUp passed discarded $
  "*** Gave up! Passed only " ++ counted passed "test" ++ "; " ++ counted discarded "discarded test" ++ ".\n"
