-- | Suites in tasty's style. Tests run in order, and budgets of work stand in for timeouts.
module Test.Tasty
  ( TestName, TestTree, testGroup, defaultMain, defaultMainWithIngredients, defaultIngredients
  , localOption, adjustOption, Timeout (..), mkTimeout, withResource, DependencyType (..), after
  ) where

import Control.Exception (bracket)
import Data.IORef
import Faultline.Tasty.Tree
import Faultline.Tests.Console
import Faultline.Tests.Item

testGroup :: TestName -> [TestTree] -> TestTree
testGroup name trees = mapLeaves (inGroup name) (TestTree (concat <$> mapM leaves trees))

defaultMain :: TestTree -> IO ()
defaultMain tree = leaves tree >>= submitCases False . map (toCase stdArgs) >>= finish . allPassed

data Ingredient = ConsoleReporter

defaultIngredients :: [Ingredient]
defaultIngredients = [ConsoleReporter]

defaultMainWithIngredients :: [Ingredient] -> TestTree -> IO ()
defaultMainWithIngredients _ = defaultMain

localOption :: IsOption v => v -> TestTree -> TestTree
localOption = mapLeaves . withArgs . writeOption

adjustOption :: IsOption v => (v -> v) -> TestTree -> TestTree
adjustOption f = mapLeaves (withArgs (\args -> writeOption (f (readOption args)) args))

data Timeout = Timeout Integer String | NoTimeout deriving (Show)

instance IsOption Timeout where
  readOption _ = NoTimeout
  writeOption _ = id

mkTimeout :: Integer -> Timeout
mkTimeout microseconds = Timeout microseconds (show (fromInteger microseconds / 1e6 :: Double) ++ "s")

-- | Each test acquires and releases the resource for itself, since each starts clean.
withResource :: IO a -> (a -> IO ()) -> (IO a -> TestTree) -> TestTree
withResource acquire release tree = TestTree $ do
  current <- newIORef (error "a resource was used outside its tests")
  let holding action () = bracket acquire release (\resource -> writeIORef current resource >> action ())
  leaves (mapLeaves (withHook holding) (tree (readIORef current)))

data DependencyType = AllSucceed | AllFinish deriving (Eq, Show)

-- | Every test runs, whatever became of those it depends on.
after :: DependencyType -> String -> TestTree -> TestTree
after _ _ = id
