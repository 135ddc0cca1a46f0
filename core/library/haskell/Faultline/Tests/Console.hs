-- | The one console runner behind every test framework.
module Faultline.Tests.Console (Tally (..), submitCases, allPassed, finish, counted) where

import Control.Exception
import Control.Monad (unless)
import Data.IORef
import Data.List (intercalate)
import Faultline.Base.Testing (Failure (..), Pending (..), TestCase (..), isAnalysing, submit)
import System.Exit (exitFailure, exitSuccess)

-- | A failure is a check that did not hold; an error is any other exception.
data Tally = Tally {tallyTried, tallyFailures, tallyErrors, tallyPending :: !Int}

allPassed :: Tally -> Bool
allPassed tally = tallyFailures tally + tallyErrors tally == 0

-- | Under analysis nothing runs yet, and the tally is of cases that all passed, so that the program goes on.
submitCases :: Bool -> [TestCase] -> IO Tally
submitCases stopEarly tests = do
  tally <- newIORef (Tally (length tests) 0 0 0)
  submit tests (runCases stopEarly tests >>= writeIORef tally)
  readIORef tally

-- | Ends a run at the console with the status that says whether it passed.
finish :: Bool -> IO ()
finish passed = isAnalysing >>= \analysing -> unless analysing (if passed then exitSuccess else exitFailure)

-- | Prints a line for each case and a summary. The flag asks to stop at the first that does not pass.
runCases :: Bool -> [TestCase] -> IO Tally
runCases stopEarly = go (Tally 0 0 0 0)
  where
    go tally (test : rest) | allPassed tally || not stopEarly = runCase tally test >>= \later -> go later rest
    go tally _ = tally <$ putStrLn (summary tally)

runCase :: Tally -> TestCase -> IO Tally
runCase before test = try (caseAction test) >>= either judge (\() -> tally <$ report "ok" "")
  where
    tally = before {tallyTried = tallyTried before + 1}
    judge problem
      | Just (Pending reason) <- fromException problem =
          tally {tallyPending = tallyPending tally + 1} <$ report "pending" reason
      | Just Failure {} <- fromException problem =
          tally {tallyFailures = tallyFailures tally + 1} <$ report "FAILED" (describeProblem problem)
      | otherwise = tally {tallyErrors = tallyErrors tally + 1} <$ report "FAILED" (describeProblem problem)
    report verdict detail = do
      putStrLn (intercalate " / " (casePath test ++ [caseName test]) ++ ": " ++ verdict)
      unless (null detail) (putStr (unlines (map ("  " ++) (lines detail))))

describeProblem :: SomeException -> String
describeProblem problem = case fromException problem of
  Just (Failure message expected actual) -> intercalate "\n" $
    [message | not (null message)] ++ ["expected: " ++ x | Just x <- [expected]]
      ++ [" but got: " ++ x | Just x <- [actual]]
  Nothing -> "uncaught exception: " ++ displayException problem

summary :: Tally -> String
summary (Tally tried failures errors pending) =
  counted tried "test" ++ ", " ++ counted (failures + errors) "failure"
    ++ concat [", " ++ show pending ++ " pending" | pending > 0]

counted :: Int -> String -> String
counted n noun = show n ++ " " ++ noun ++ ['s' | n /= 1]
