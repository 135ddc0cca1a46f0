-- | The state monad whose effects cannot be seen from outside.
--
-- Invariant: it has the representation of 'IO'.
module Faultline.Base.ST where

import Faultline.Base.Effect
import Faultline.Base.Monad (liftA2)
import Faultline.Builtin (Done (..))
import Faultline.Primitive

newtype ST s a = ST (World -> Done a)

data RealWorld

unsafeIOToST :: IO a -> ST s a
unsafeIOToST (IO action) = ST action

unsafeSTToIO :: ST s a -> IO a
unsafeSTToIO (ST action) = IO action

runST :: (forall s. ST s a) -> a
runST action = unsafePerformIO (unsafeSTToIO action)

instance Functor (ST s) where
  fmap f action = unsafeIOToST (fmap f (unsafeSTToIO action))

instance Applicative (ST s) where
  pure x = unsafeIOToST (pure x)
  liftA2 f first second = unsafeIOToST (liftA2 f (unsafeSTToIO first) (unsafeSTToIO second))
  first *> second = unsafeIOToST (unsafeSTToIO first *> unsafeSTToIO second)

instance Monad (ST s) where
  action >>= next = unsafeIOToST (unsafeSTToIO action >>= \x -> unsafeSTToIO (next x))
  first >> second = first *> second

instance MonadFail (ST s) where
  fail = error

instance Semigroup a => Semigroup (ST s a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (ST s a) where
  mempty = pure mempty
