{-# LANGUAGE UndecidableInstances #-}

-- | The transformer whose steps are handed the rest of the computation.
module Control.Monad.Trans.Cont where

import Control.Monad
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Data.Functor.Identity
import qualified Faultline.Mtl.Classes as Class

newtype ContT r m a = ContT {runContT :: (a -> m r) -> m r}

type Cont r = ContT r Identity

instance Functor (ContT r m) where
  fmap f = withContT (. f)

instance Applicative (ContT r m) where
  pure x = ContT ($ x)
  (<*>) = ap

instance Monad (ContT r m) where
  ContT run >>= next = ContT (\rest -> run (\x -> runContT (next x) rest))

instance MonadFail m => MonadFail (ContT r m) where
  fail = lift . fail

instance MonadTrans (ContT r) where
  lift action = ContT (action >>=)

instance MonadIO m => MonadIO (ContT r m) where
  liftIO = lift . liftIO

instance Class.MonadCont (ContT r m) where
  callCC = callCC

instance Class.MonadState s m => Class.MonadState s (ContT r m) where
  get = lift Class.get
  put = lift . Class.put
  state = lift . Class.state

instance Class.MonadReader e m => Class.MonadReader e (ContT r m) where
  ask = lift Class.ask
  local change (ContT run) = ContT $ \rest ->
    Class.ask >>= \outer -> Class.local change (run (Class.local (const outer) . rest))

cont :: ((a -> r) -> r) -> Cont r a
cont run = ContT (\rest -> Identity (run (runIdentity . rest)))

runCont :: Cont r a -> (a -> r) -> r
runCont (ContT run) rest = runIdentity (run (Identity . rest))

evalCont :: Cont r r -> r
evalCont = runIdentity . evalContT

mapCont :: (r -> r) -> Cont r a -> Cont r a
mapCont = mapContT . fmap

withCont :: ((b -> r) -> a -> r) -> Cont r a -> Cont r b
withCont f action = cont (runCont action . f)

reset :: Cont r r -> Cont outer r
reset = resetT

shift :: ((a -> r) -> Cont r r) -> Cont r a
shift f = cont (evalCont . f)

evalContT :: Monad m => ContT r m r -> m r
evalContT (ContT run) = run return

mapContT :: (m r -> m r) -> ContT r m a -> ContT r m a
mapContT f (ContT run) = ContT (f . run)

withContT :: ((b -> m r) -> a -> m r) -> ContT r m a -> ContT r m b
withContT f (ContT run) = ContT (run . f)

callCC :: ((a -> ContT r m b) -> ContT r m a) -> ContT r m a
callCC f = ContT (\rest -> runContT (f (ContT . const . rest)) rest)

resetT :: Monad m => ContT r m r -> ContT outer m r
resetT = lift . evalContT

shiftT :: Monad m => ((a -> m r) -> ContT r m r) -> ContT r m a
shiftT f = ContT (evalContT . f)
