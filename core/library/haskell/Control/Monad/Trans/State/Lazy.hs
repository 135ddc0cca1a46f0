{-# LANGUAGE UndecidableInstances #-}

-- | The state transformer whose steps run only when their result or state is needed.
module Control.Monad.Trans.State.Lazy where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Data.Functor.Identity
import qualified Faultline.Mtl.Classes as Class

newtype StateT s m a = StateT {runStateT :: s -> m (a, s)}

type State s = StateT s Identity

instance Functor m => Functor (StateT s m) where
  fmap f (StateT run) = StateT (\s -> fmap (\ ~(x, next) -> (f x, next)) (run s))

instance Monad m => Applicative (StateT s m) where
  pure x = StateT (\s -> return (x, s))
  (<*>) = ap
  first *> second = first >>= \_ -> second

instance Monad m => Monad (StateT s m) where
  StateT run >>= continue = StateT (\s -> run s >>= \ ~(x, next) -> runStateT (continue x) next)

instance MonadFail m => MonadFail (StateT s m) where
  fail message = StateT (\_ -> fail message)

instance MonadPlus m => Alternative (StateT s m) where
  empty = StateT (\_ -> mzero)
  StateT first <|> StateT second = StateT (\s -> first s `mplus` second s)

instance MonadPlus m => MonadPlus (StateT s m)

instance MonadFix m => MonadFix (StateT s m) where
  mfix f = StateT (\s -> mfix (\outcome -> runStateT (f (fst outcome)) s))

instance MonadTrans (StateT s) where
  lift action = StateT (\s -> action >>= \x -> return (x, s))

instance MonadIO m => MonadIO (StateT s m) where
  liftIO = lift . liftIO

instance Monad m => Class.MonadState s (StateT s m) where
  get = get
  put = put
  state = state

instance Class.MonadReader r m => Class.MonadReader r (StateT s m) where
  ask = lift Class.ask
  local = mapStateT . Class.local

instance Class.MonadWriter w m => Class.MonadWriter w (StateT s m) where
  tell = lift . Class.tell
  listen = mapStateT (fmap (\ ~((x, s), output) -> ((x, output), s)) . Class.listen)
  pass = mapStateT (Class.pass . fmap (\ ~((x, change), s) -> ((x, s), change)))

instance Class.MonadError e m => Class.MonadError e (StateT s m) where
  throwError = lift . Class.throwError
  catchError (StateT run) handler = StateT (\s -> Class.catchError (run s) (\problem -> runStateT (handler problem) s))

instance Class.MonadCont m => Class.MonadCont (StateT s m) where
  callCC f = StateT (\s -> Class.callCC (\exit -> runStateT (f (\x -> StateT (\now -> exit (x, now)))) s))

runState :: State s a -> s -> (a, s)
runState (StateT run) s = runIdentity (run s)

evalState :: State s a -> s -> a
evalState action s = fst (runState action s)

execState :: State s a -> s -> s
execState action s = snd (runState action s)

mapState :: ((a, s) -> (b, s)) -> State s a -> State s b
mapState f = mapStateT (fmap f)

withState :: (s -> s) -> State s a -> State s a
withState = withStateT

evalStateT :: Monad m => StateT s m a -> s -> m a
evalStateT (StateT run) s = run s >>= \ ~(x, _) -> return x

execStateT :: Monad m => StateT s m a -> s -> m s
execStateT (StateT run) s = run s >>= \ ~(_, end) -> return end

mapStateT :: (m (a, s) -> n (b, s)) -> StateT s m a -> StateT s n b
mapStateT f (StateT run) = StateT (f . run)

withStateT :: (s -> s) -> StateT s m a -> StateT s m a
withStateT f (StateT run) = StateT (run . f)

state :: Monad m => (s -> (a, s)) -> StateT s m a
state f = StateT (\s -> return (f s))

get :: Monad m => StateT s m s
get = StateT (\s -> return (s, s))

put :: Monad m => s -> StateT s m ()
put s = StateT (\_ -> return ((), s))

modify, modify' :: Monad m => (s -> s) -> StateT s m ()
modify f = StateT (\s -> return ((), f s))
modify' f = get >>= \s -> put $! f s

gets :: Monad m => (s -> a) -> StateT s m a
gets f = StateT (\s -> return (f s, s))
