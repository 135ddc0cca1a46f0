-- | Properties of code with effects.
module Test.QuickCheck.Monadic where

import Control.Monad (ap, liftM, unless)
import Control.Monad.IO.Class
import Control.Monad.ST
import Control.Monad.Trans.Class
import Faultline.Tests.Assert (assertFailure)
import Test.QuickCheck
import Test.QuickCheck.Gen (Gen (..))

newtype PropertyM m a = MkPropertyM {unPropertyM :: (a -> Gen (m Property)) -> Gen (m Property)}

instance Functor (PropertyM m) where
  fmap = liftM

instance Applicative (PropertyM m) where
  pure x = MkPropertyM ($ x)
  (<*>) = ap

instance Monad (PropertyM m) where
  first >>= next = MkPropertyM (\continue -> unPropertyM first (\x -> unPropertyM (next x) continue))

instance Monad m => MonadFail (PropertyM m) where
  fail message = stop (assertFailure message :: IO ())

instance MonadTrans PropertyM where
  lift = run

instance MonadIO m => MonadIO (PropertyM m) where
  liftIO = run . liftIO

run :: Monad m => m a -> PropertyM m a
run action = MkPropertyM (\continue -> MkGen (\seed size -> action >>= \x -> unGen (continue x) seed size))

stop :: (Testable p, Monad m) => p -> PropertyM m a
stop p = MkPropertyM (\_ -> pure (pure (property p)))

assert, pre :: Monad m => Bool -> PropertyM m ()
assert holds = unless holds (fail "Assertion failed")
pre holds = unless holds (stop Discard)

pick :: (Monad m, Show a) => Gen a -> PropertyM m a
pick gen = MkPropertyM (gen >>=) >>= \x -> x <$ monitor (counterexample (show x))

forAllM :: (Monad m, Show a) => Gen a -> (a -> PropertyM m b) -> PropertyM m b
forAllM gen = (pick gen >>=)

monitor :: Monad m => (Property -> Property) -> PropertyM m ()
monitor f = MkPropertyM (\continue -> fmap f <$> continue ())

monadic' :: (Testable a, Monad m) => PropertyM m a -> Gen (m Property)
monadic' body = unPropertyM body (pure . pure . property)

monadic :: (Testable a, Monad m) => (m Property -> Property) -> PropertyM m a -> Property
monadic runner = property . fmap runner . monadic'

monadicIO :: Testable a => PropertyM IO a -> Property
monadicIO = monadic ioProperty

monadicST :: Testable a => (forall s. PropertyM (ST s) a) -> Property
monadicST body = property (MkGen (\seed size -> runST (unGen (monadic' body) seed size)))
