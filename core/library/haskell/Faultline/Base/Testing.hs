-- | The Haskell half of running a test. The engine starts the entry points at the end, and reads the channels.
--
-- Invariant: judging a test evaluates only what its verdict needs. Whatever explains the verdict is kept unevaluated
-- until the engine has taken the coverage and asks for it.
module Faultline.Base.Testing where

import Faultline.Base.Exception
import Faultline.Base.IO
import Faultline.Base.Reflect
import Faultline.Builtin (Done (..))
import Faultline.Primitive

-- * For test frameworks

data Kind = Unit | Property | Golden

-- | It passes unless its action throws.
data TestCase = TestCase {casePath :: [String], caseName :: String, caseKind :: Kind, caseAction :: IO ()}

data Failure = Failure {failureMessage :: String, failureExpected :: Maybe String, failureActual :: Maybe String}

instance Show Failure where
  show (Failure message expected actual) = message ++ line "expected: " expected ++ line " but got: " actual
    where
      line label = maybe "" (\text -> "\n" ++ label ++ text)

instance Exception Failure

data Pending = Pending String

instance Show Pending where
  show (Pending reason) = "pending: " ++ reason

instance Exception Pending

-- | Hands tests to the engine, or runs the framework's own runner when there is no analysis.
submit :: [TestCase] -> IO () -> IO ()
submit cases runner = readIORef submitted >>= maybe runner (\batches -> writeIORef submitted (Just (cases : batches)))

isAnalysing :: IO Bool
isAnalysing = maybe False (const True) <$> readIORef submitted

-- | Whether the test is being run against an edit, when only its verdict matters.
isTrying :: IO Bool
isTrying = maybe False (const True) <$> readIORef choices

-- | Which of a variant's alternatives to take.
choices :: IORef (Maybe (Int, Int))
choices = unsafePerformIO (newIORef Nothing)

-- | Runs an assertion that an actual value equals an expected one, unless the engine wants to look at the two instead.
compared :: a -> a -> IO () -> IO ()
compared actual expected check = readIORef inspector >>= \inspect -> inspect (Compared actual expected check)

inspector :: IORef (Test -> IO ())
inspector = unsafePerformIO (newIORef perform)

restartCoverage, freezeCoverage :: IO ()
restartCoverage = IO (primSignal 0)
freezeCoverage = IO (primSignal 1)

-- | Says which input is being tried, in case the test never comes back.
noteInput :: String -> IO ()
noteInput input = readIORef inputWanted >>= \wanted -> case wanted of
  0 -> IO (primSignal 2)
  1 -> emitString valueChannel input >> throwIO (Pending "")
  _ -> writeIORef inputWanted $! wanted - 1

-- * For the compiler

-- | The compiler meets this with the type's 'Show' instance, or else by looking at the value.
class Show a => Display a

data Test
  = -- | Throws unless it passes.
    Judged (IO ())
  | -- | The same, for a comparison of an actual value with an expected one.
    forall a. Compared a a (IO ())
  | -- | Gives the text of a value, if there is one to show.
    Shown (IO (Maybe String))

boolTest :: Bool -> Test
boolTest holds = Judged (if holds then pure () else throwIO (Failure "" (Just "True") (Just "False")))

comparisonTest :: (Eq a, Display a) => a -> a -> Test
comparisonTest actual expected =
  Compared actual expected (writeIORef explanation sides >> if actual == expected then pure () else throwIO sides)
  where
    sides = Failure "" (Just (show expected)) (Just (show actual))

valueTest :: Display a => a -> Test
valueTest value = Shown (pure (Just (show value)))

actionTest :: Display a => IO a -> Test
actionTest action = Shown (fmap (\result -> if builtWith ["()"] result then Nothing else Just (show result)) action)

-- * For the engine

-- | Batches of tests, the latest first. Nothing when the program is only being run.
submitted :: IORef (Maybe [[TestCase]])
submitted = unsafePerformIO (newIORef Nothing)

-- | A test module's tests, by number.
discovered :: IORef (Int -> TestCase)
discovered = unsafePerformIO (newIORef undefined)

explanation :: IORef Failure
explanation = unsafePerformIO (newIORef (Failure "" Nothing Nothing))

-- | Which of the inputs still to be noted the engine wants to see, counting from 1.
inputWanted :: IORef Int
inputWanted = unsafePerformIO (newIORef 0)

statusChannel, valueChannel, listChannel :: Int
statusChannel = 3
valueChannel = 4
listChannel = 5

-- | Runs an action, and then any tests that it submitted, and gives one letter for how that went.
judge :: String -> IO () -> IO ()
judge success action = do
  writeIORef submitted (Just [])
  outcome <- try (action >> takeSubmitted >>= mapM_ caseAction)
  either failed (const (pure success)) outcome >>= emitString statusChannel
  where
    failed problem
      | Just failure <- fromException problem = "F" <$ writeIORef explanation failure
      | Just (Pending reason) <- fromException problem = "S" <$ explainWith reason
      | Just ExitSuccess <- fromException problem = pure success
      | otherwise = "C" <$ explainWith (displayException problem)
    explainWith message = modifyIORef explanation (\sides -> sides {failureMessage = message, failureActual = Nothing})

takeSubmitted :: IO [TestCase]
takeSubmitted = (maybe [] (concat . reverse) <$> readIORef submitted) <* writeIORef submitted (Just [])

runTest :: Test -> IO ()
runTest test = judge "P" $ case test of
  Shown action -> action >>= mapM_ (emitString valueChannel)
  _ -> perform test

-- | Runs a test module's @main@, and lists the tests that it submits: for each its kind, its groups and its name.
discoverTests :: Test -> IO ()
discoverTests test = judge "P" $ do
  outcome <- try (perform test)
  cases <- takeSubmitted
  IO (\world -> case primNewSlots (length cases) undefined world of
    Done slots -> runIO (mapM_ (record slots) (zip [0 ..] cases) >> writeIORef discovered (primIndexSlots slots)) world)
  case outcome of
    Left problem | null cases || not (isExit problem) -> throwIO problem
    _ -> pure ()
  where
    isExit problem = maybe False (const True) (fromException problem :: Maybe ExitCode)
    record slots (number, testCase) = do
      IO (primWriteSlot slots number testCase)
      emitString listChannel (case caseKind testCase of Unit -> "U"; Property -> "P"; Golden -> "G")
      mapM_ part (casePath testCase ++ [caseName testCase])
      emitString listChannel "\RS"
    part text = (try (emitString listChannel ('\US' : filter (`notElem` "\US\RS") text)) :: IO (Either SomeException ()))

runCase :: Int -> IO ()
runCase number = judge "P" (readIORef discovered >>= \caseAt -> caseAction (caseAt number))

-- | Runs a test only as far as the input of the given number, and writes that.
findTestInput :: Int -> Test -> IO ()
findTestInput wanted test = writeIORef inputWanted wanted >> runTest test

findCaseInput :: Int -> Int -> IO ()
findCaseInput wanted number = writeIORef inputWanted wanted >> runCase number

-- | Writes the message (0), the expected value (1) or the actual one (2), after a mark that it exists.
explain :: Int -> IO ()
explain part = do
  failure <- readIORef explanation
  mapM_ (\text -> emitString valueChannel ('=' : text)) $ case part of
    0 -> Just (failureMessage failure)
    1 -> failureExpected failure
    _ -> failureActual failure

perform :: Test -> IO ()
perform (Judged action) = action
perform (Compared _ _ action) = action
perform (Shown action) = () <$ action

runMain, runExpression :: Test -> IO ()
runMain test = reportExit (perform test)
runExpression test = reportExit $ case test of
  Shown action -> action >>= mapM_ putStrLn
  _ -> perform test

-- | Writes the exit code as the status, and an uncaught exception as the value.
reportExit :: IO () -> IO ()
reportExit action = try action >>= either stopped (const (emitString statusChannel "0"))
  where
    stopped problem = case fromException problem of
      Just ExitSuccess -> emitString statusChannel "0"
      Just (ExitFailure code) -> emitString statusChannel (show code)
      Nothing -> reportExit (emitString valueChannel (displayException problem) >> throwIO (ExitFailure 1))
