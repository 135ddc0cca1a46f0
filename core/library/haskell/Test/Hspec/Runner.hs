-- | Running an hspec suite. Stopping at the first failure applies only at the console.
module Test.Hspec.Runner
  ( hspec, hspecWith, hspecResult, hspecWithResult, runSpec, evaluateSummary, isSuccess
  , Summary (..), Config (..), ColorMode (..), defaultConfig
  ) where

import Control.Monad (unless)
import Data.Maybe (fromMaybe)
import Faultline.Hspec.Spec
import Faultline.Tests.Console
import Faultline.Tests.Item
import System.Exit (exitFailure)

data ColorMode = ColorAuto | ColorNever | ColorAlways deriving (Eq, Show)

-- | hspec renamed one field, and suites use both names.
data Config = Config
  { configFailFast :: Bool
  , configFastFail :: Bool
  , configQuickCheckMaxSuccess :: Maybe Int
  , configQuickCheckMaxDiscardRatio :: Maybe Int
  , configQuickCheckMaxSize :: Maybe Int
  , configQuickCheckSeed :: Maybe Integer
  , configColorMode :: ColorMode
  , configPrintCpuTime :: Bool
  , configIgnoreConfigFile :: Bool
  }

defaultConfig :: Config
defaultConfig = Config False False Nothing Nothing Nothing Nothing ColorAuto False False

data Summary = Summary {summaryExamples :: Int, summaryFailures :: Int} deriving (Eq, Show)

instance Semigroup Summary where
  Summary a b <> Summary c d = Summary (a + c) (b + d)

instance Monoid Summary where
  mempty = Summary 0 0

hspec :: Spec -> IO ()
hspec = hspecWith defaultConfig

hspecWith :: Config -> Spec -> IO ()
hspecWith config spec = hspecWithResult config spec >>= evaluateSummary

hspecResult :: Spec -> IO Summary
hspecResult = hspecWithResult defaultConfig

hspecWithResult :: Config -> Spec -> IO Summary
hspecWithResult config spec = do
  items <- collect spec
  tally <- submitCases (configFailFast config || configFastFail config) (map (toCase args) items)
  pure (Summary (tallyTried tally) (tallyFailures tally + tallyErrors tally))
  where
    setting field given = fromMaybe (field stdArgs) (given config)
    args = stdArgs
      { maxSuccess = setting maxSuccess configQuickCheckMaxSuccess
      , maxDiscardRatio = setting maxDiscardRatio configQuickCheckMaxDiscardRatio
      , maxSize = setting maxSize configQuickCheckMaxSize
      }

runSpec :: Spec -> Config -> IO Summary
runSpec = flip hspecWithResult

isSuccess :: Summary -> Bool
isSuccess summary = summaryFailures summary == 0

evaluateSummary :: Summary -> IO ()
evaluateSummary summary = unless (isSuccess summary) exitFailure
