{-# LANGUAGE FunctionalDependencies #-}

-- | Tests before their hooks and settings are known, as hspec and tasty collect them.
--
-- QuickCheck adds its own instances of 'Example', so that a suite without properties does not load it.
module Faultline.Tests.Item where

import Faultline.Base.Testing (Kind (..), TestCase (..))
import Faultline.Tests.Assert

-- | Its bits are already scrambled, so a draw costs nothing and a split is two hashes.
newtype QCGen = QCGen Int deriving (Show, Read)

-- | How hard to try a property.
data Args = Args
  { replay :: Maybe (QCGen, Int)
  , maxSuccess :: Int
  , maxDiscardRatio :: Int
  , maxSize :: Int
  , chatty :: Bool
  , maxShrinks :: Int
  }
  deriving (Show)

stdArgs :: Args
stdArgs =
  Args {replay = Nothing, maxSuccess = 100, maxDiscardRatio = 10, maxSize = 100, chatty = True, maxShrinks = maxBound}

type ActionWith a = a -> IO ()

-- | The body is given the hook that supplies its argument.
data Item a = Item
  { itemPath :: [String]
  , itemName :: String
  , itemKind :: Kind
  , itemBody :: Args -> (ActionWith a -> IO ()) -> IO ()
  }

class Example e a | e -> a where
  -- | Never looks at the example, which may fail when evaluated.
  exampleKind :: e -> Kind
  exampleKind _ = Unit
  runExample :: e -> Args -> (ActionWith a -> IO ()) -> IO ()

instance Example (IO ()) () where
  runExample action _ hook = hook (\_ -> action)

instance Example (a -> IO ()) a where
  runExample action _ hook = hook action

instance Example Bool () where
  runExample holds _ hook = hook (\_ -> assertBool "the result is False" holds)

instance Example (a -> Bool) a where
  runExample holds _ hook = hook (assertBool "the result is False" . holds)

item :: Example e a => String -> e -> Item a
item name body = Item [] name (exampleKind body) (runExample body)

inGroup :: String -> Item a -> Item a
inGroup name test = test {itemPath = name : itemPath test}

withArgs :: (Args -> Args) -> Item a -> Item a
withArgs change test = test {itemBody = itemBody test . change}

withHook :: (ActionWith a -> ActionWith b) -> Item a -> Item b
withHook inner (Item path name kind body) = Item path name kind (\args outer -> body args (outer . inner))

toCase :: Args -> Item () -> TestCase
toCase args (Item path name kind body) = TestCase path name kind (body args ($ ()))
