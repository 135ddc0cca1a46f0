-- | Suites in hspec's style. Every example always runs, so focusing on one changes nothing.
module Test.Hspec
  ( Spec, SpecWith, ActionWith, Example, runIO, hspec, module Test.Hspec.Expectations
  , describe, context, it, specify, example, parallel, pending, pendingWith
  , xdescribe, xcontext, xit, xspecify, focus, fdescribe, fcontext, fit, fspecify
  , before, before_, beforeWith, beforeAll, beforeAll_, beforeAllWith
  , after, after_, afterAll, afterAll_, around, around_, aroundWith, mapSubject, ignoreSubject
  ) where

import Control.Exception (finally, throwIO)
import Data.IORef
import Faultline.Base.Testing (Pending (..))
import Faultline.Hspec.Spec
import Faultline.Tests.Item
import Test.Hspec.Expectations
import Test.Hspec.Runner (hspec)

describe, context, fdescribe, fcontext, xdescribe, xcontext :: String -> SpecWith a -> SpecWith a
describe = mapItems . inGroup
context = describe
fdescribe = describe
fcontext = describe
xdescribe name = before_ pending . describe name
xcontext = xdescribe

it, specify, fit, fspecify, xit, xspecify :: Example e a => String -> e -> SpecWith a
it name body = declare [item name body]
specify = it
fit = it
fspecify = it
xit name = before_ pending . it name
xspecify = xit

example :: Expectation -> Expectation
example = id

parallel, focus :: SpecWith a -> SpecWith a
parallel = id
focus = id

pending :: Expectation
pending = pendingWith "No reason given"

pendingWith :: String -> Expectation
pendingWith = throwIO . Pending

-- * Hooks

aroundWith :: (ActionWith a -> ActionWith b) -> SpecWith a -> SpecWith b
aroundWith = mapItems . withHook

around :: (ActionWith a -> IO ()) -> SpecWith a -> Spec
around hook = aroundWith (\action () -> hook action)

around_ :: (IO () -> IO ()) -> SpecWith a -> SpecWith a
around_ hook = aroundWith (hook .)

before, beforeAll :: IO a -> SpecWith a -> Spec
before = beforeWith . const
beforeAll = beforeAllWith . const

before_, beforeAll_, after_, afterAll_ :: IO () -> SpecWith a -> SpecWith a
before_ setUp = around_ (setUp >>)
beforeAll_ setUp spec = runIO (remembering (const setUp)) >>= \once -> before_ (once ()) spec
after_ = after . const
afterAll_ = afterAll . const

beforeWith, beforeAllWith :: (b -> IO a) -> SpecWith a -> SpecWith b
beforeWith setUp = aroundWith (\action x -> setUp x >>= action)
beforeAllWith setUp spec = runIO (remembering setUp) >>= \once -> beforeWith once spec

after, afterAll :: ActionWith a -> SpecWith a -> SpecWith a
after = aroundWith . followedBy
afterAll tearDown spec = do
  items <- runIO (collect spec)
  let (earlier, final) = splitAt (length items - 1) items
  declare (earlier ++ map (withHook (followedBy tearDown)) final)

mapSubject :: (b -> a) -> SpecWith a -> SpecWith b
mapSubject f = aroundWith (. f)

ignoreSubject :: Spec -> SpecWith a
ignoreSubject = mapSubject (const ())

followedBy :: ActionWith a -> ActionWith a -> ActionWith a
followedBy tearDown action x = action x `finally` tearDown x

-- | An action that runs the first time it is asked, and afterwards repeats its answer.
remembering :: (b -> IO a) -> IO (b -> IO a)
remembering action = do
  answer <- newIORef Nothing
  pure $ \x -> readIORef answer >>= maybe (action x >>= \result -> result <$ writeIORef answer (Just result)) pure
