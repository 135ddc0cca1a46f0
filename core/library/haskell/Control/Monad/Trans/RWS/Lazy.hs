{-# LANGUAGE UndecidableInstances #-}

-- | The transformer that is a reader, a writer and a state at once.
module Control.Monad.Trans.RWS.Lazy where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Data.Functor.Identity
import qualified Faultline.Mtl.Classes as Class

newtype RWST r w s m a = RWST {runRWST :: r -> s -> m (a, s, w)}

type RWS r w s = RWST r w s Identity

instance Functor m => Functor (RWST r w s m) where
  fmap f = mapRWST (fmap (\ ~(x, s, output) -> (f x, s, output)))

instance (Monoid w, Monad m) => Applicative (RWST r w s m) where
  pure x = state ((,) x)
  (<*>) = ap

instance (Monoid w, Monad m) => Monad (RWST r w s m) where
  RWST run >>= continue = RWST $ \r s -> do
    ~(x, middle, early) <- run r s
    ~(y, end, late) <- runRWST (continue x) r middle
    return (y, end, early <> late)

instance (Monoid w, MonadFail m) => MonadFail (RWST r w s m) where
  fail = lift . fail

instance (Monoid w, MonadPlus m) => Alternative (RWST r w s m) where
  empty = lift mzero
  RWST first <|> RWST second = RWST (\r s -> first r s `mplus` second r s)

instance (Monoid w, MonadPlus m) => MonadPlus (RWST r w s m)

instance (Monoid w, MonadFix m) => MonadFix (RWST r w s m) where
  mfix f = RWST (\r s -> mfix (\ ~(x, _, _) -> runRWST (f x) r s))

instance Monoid w => MonadTrans (RWST r w s) where
  lift action = RWST (\_ s -> action >>= \x -> return (x, s, mempty))

instance (Monoid w, MonadIO m) => MonadIO (RWST r w s m) where
  liftIO = lift . liftIO

instance (Monoid w, Monad m) => Class.MonadReader r (RWST r w s m) where
  ask = ask
  local = local

instance (Monoid w, Monad m) => Class.MonadWriter w (RWST r w s m) where
  writer = writer
  listen = listen
  pass = pass

instance (Monoid w, Monad m) => Class.MonadState s (RWST r w s m) where
  state = state

instance (Monoid w, Class.MonadError e m) => Class.MonadError e (RWST r w s m) where
  throwError = lift . Class.throwError
  catchError (RWST run) handler = RWST (\r s -> Class.catchError (run r s) (\problem -> runRWST (handler problem) r s))

rws :: Monoid w => (r -> s -> (a, s, w)) -> RWS r w s a
rws f = RWST (\r -> Identity . f r)

runRWS :: RWS r w s a -> r -> s -> (a, s, w)
runRWS action r = runIdentity . runRWST action r

evalRWS :: RWS r w s a -> r -> s -> (a, w)
evalRWS action r = runIdentity . evalRWST action r

execRWS :: RWS r w s a -> r -> s -> (s, w)
execRWS action r = runIdentity . execRWST action r

mapRWS :: ((a, s, w) -> (b, s, v)) -> RWS r w s a -> RWS r v s b
mapRWS = mapRWST . fmap

withRWS :: (outer -> s -> (r, s)) -> RWS r w s a -> RWS outer w s a
withRWS = withRWST

evalRWST :: Monad m => RWST r w s m a -> r -> s -> m (a, w)
evalRWST (RWST run) r = fmap (\ ~(x, _, output) -> (x, output)) . run r

execRWST :: Monad m => RWST r w s m a -> r -> s -> m (s, w)
execRWST (RWST run) r = fmap (\ ~(_, s, output) -> (s, output)) . run r

mapRWST :: (m (a, s, w) -> n (b, s, v)) -> RWST r w s m a -> RWST r v s n b
mapRWST f (RWST run) = RWST (\r -> f . run r)

withRWST :: (outer -> s -> (r, s)) -> RWST r w s m a -> RWST outer w s m a
withRWST f (RWST run) = RWST (\r -> uncurry run . f r)

ask :: (Monoid w, Monad m) => RWST r w s m r
ask = reader id

reader, asks :: (Monoid w, Monad m) => (r -> a) -> RWST r w s m a
reader f = RWST (\r s -> return (f r, s, mempty))
asks = reader

local :: (r -> r) -> RWST r w s m a -> RWST r w s m a
local change (RWST run) = RWST (run . change)

writer :: Monad m => (a, w) -> RWST r w s m a
writer (x, output) = RWST (\_ s -> return (x, s, output))

tell :: Monad m => w -> RWST r w s m ()
tell output = writer ((), output)

listen :: Monad m => RWST r w s m a -> RWST r w s m (a, w)
listen = listens id

listens :: Monad m => (w -> b) -> RWST r w s m a -> RWST r w s m (a, b)
listens f = mapRWST (fmap (\ ~(x, s, output) -> ((x, f output), s, output)))

pass :: Monad m => RWST r w s m (a, w -> w) -> RWST r w s m a
pass = mapRWST (fmap (\ ~((x, change), s, output) -> (x, s, change output)))

censor :: Monad m => (w -> w) -> RWST r w s m a -> RWST r w s m a
censor change = pass . fmap (\x -> (x, change))

state :: (Monoid w, Monad m) => (s -> (a, s)) -> RWST r w s m a
state f = RWST (\_ s -> let (x, next) = f s in return (x, next, mempty))

get :: (Monoid w, Monad m) => RWST r w s m s
get = gets id

gets :: (Monoid w, Monad m) => (s -> a) -> RWST r w s m a
gets f = state (\s -> (f s, s))

put :: (Monoid w, Monad m) => s -> RWST r w s m ()
put = modify . const

modify :: (Monoid w, Monad m) => (s -> s) -> RWST r w s m ()
modify f = state (\s -> ((), f s))
