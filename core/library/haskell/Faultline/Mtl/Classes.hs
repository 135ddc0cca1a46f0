{-# LANGUAGE FunctionalDependencies #-}

-- | The effect classes. Each transformer's module holds its own instances, so that importing one
-- transformer does not bring in the others.
module Faultline.Mtl.Classes where

class Monad m => MonadState s m | m -> s where
  get :: m s
  get = state (\s -> (s, s))
  put :: s -> m ()
  put s = state (\_ -> ((), s))
  state :: (s -> (a, s)) -> m a
  state f = get >>= \old -> let (x, new) = f old in put new >> return x

class Monad m => MonadReader r m | m -> r where
  ask :: m r
  ask = reader id
  local :: (r -> r) -> m a -> m a
  reader :: (r -> a) -> m a
  reader f = fmap f ask

class (Monoid w, Monad m) => MonadWriter w m | m -> w where
  writer :: (a, w) -> m a
  writer ~(x, output) = tell output >> return x
  tell :: w -> m ()
  tell output = writer ((), output)
  listen :: m a -> m (a, w)
  pass :: m (a, w -> w) -> m a

class Monad m => MonadError e m | m -> e where
  throwError :: e -> m a
  catchError :: m a -> (e -> m a) -> m a

class Monad m => MonadCont m where
  callCC :: ((a -> m b) -> m a) -> m a

-- | 'listen' and 'pass' for an action whose result is wrapped, and may be missing.
listenInside :: (MonadWriter w m, Functor f) => m (f a) -> m (f (a, w))
listenInside = fmap (\(result, output) -> fmap (\x -> (x, output)) result) . listen

passInside :: (MonadWriter w m, Functor f, Foldable f) => m (f (a, w -> w)) -> m (f a)
passInside = pass . fmap (\result -> (fmap fst result, foldr (const . snd) id result))

instance MonadReader r ((->) r) where
  ask = id
  local change action = action . change

instance Monoid w => MonadWriter w ((,) w) where
  tell output = (output, ())
  listen ~(output, x) = (output, (x, output))
  pass ~(output, (x, change)) = (change output, x)

instance MonadError e (Either e) where
  throwError = Left
  catchError (Left problem) handler = handler problem
  catchError success _ = success

instance MonadError () Maybe where
  throwError () = Nothing
  catchError Nothing handler = handler ()
  catchError success _ = success
