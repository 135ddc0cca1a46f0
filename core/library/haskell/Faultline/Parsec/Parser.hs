{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | The type of Parsec's parsers (Leijen and Meijer, 2001).
--
-- Invariant: an alternative is tried only if the one before it failed without consuming input.
module Faultline.Parsec.Parser where

import Control.Applicative
import Control.Monad
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import qualified Faultline.Mtl.Classes as Class
import Text.Parsec.Error
import Text.Parsec.Pos

data State s u = State {stateInput :: s, statePos :: !SourcePos, stateUser :: !u}

-- | The flag says whether input was consumed. A success keeps what else could have been accepted at its end.
data Reply s u a = Ok !Bool a !(State s u) ParseError | Failed !Bool ParseError

-- | Hands its reply to a continuation, so that sequencing asks nothing of the underlying monad.
newtype ParsecT s u m a = ParsecT (forall r. State s u -> (Reply s u a -> m r) -> m r)

step :: ParsecT s u m a -> State s u -> (Reply s u a -> m r) -> m r
step (ParsecT run) state continue = run state continue

class Monad m => Stream s m t | s -> t where
  uncons :: s -> m (Maybe (t, s))

instance Monad m => Stream [t] m t where
  uncons [] = pure Nothing
  uncons (x : rest) = pure (Just (x, rest))

unmoved :: a -> State s u -> Reply s u a
unmoved x state = Ok False x state (newErrorUnknown (statePos state))

refuse :: [Message] -> ParsecT s u m a
refuse messages = ParsecT (\state continue -> continue (Failed False (ParseError (statePos state) messages)))

mapReply :: (Reply s u a -> Reply s u b) -> ParsecT s u m a -> ParsecT s u m b
mapReply f parser = ParsecT (\state continue -> step parser state (\reply -> continue $! f reply))

-- | A reply that consumed nothing carries on from what came before it.
after :: Bool -> ParseError -> Reply s u a -> Reply s u a
after consumed earlier (Ok False x state later) = Ok consumed x state (mergeError earlier later)
after consumed earlier (Failed False later) = Failed consumed (mergeError earlier later)
after _ _ reply = reply

instance Functor (ParsecT s u m) where
  fmap f = mapReply $ \reply -> case reply of
    Ok consumed x state hint -> Ok consumed (f x) state hint
    Failed consumed problem -> Failed consumed problem

instance Applicative (ParsecT s u m) where
  pure x = ParsecT (\state continue -> continue (unmoved x state))
  (<*>) = ap
  first *> second = first >>= \_ -> second

instance Monad (ParsecT s u m) where
  parser >>= next = ParsecT (\state continue -> step parser state $ \reply -> case reply of
    Ok consumed x middle hint -> step (next x) middle (\later -> continue $! after consumed hint later)
    Failed consumed problem -> continue (Failed consumed problem))

instance MonadFail (ParsecT s u m) where
  fail message = refuse [Message message]

instance Alternative (ParsecT s u m) where
  empty = refuse []
  first <|> second = ParsecT (\state continue -> step first state $ \reply -> case reply of
    Failed False problem -> step second state (\other -> continue $! after False problem other)
    _ -> continue reply)

instance MonadPlus (ParsecT s u m)

instance Semigroup a => Semigroup (ParsecT s u m a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (ParsecT s u m a) where
  mempty = pure mempty

instance MonadTrans (ParsecT s u) where
  lift action = ParsecT (\state continue -> action >>= \x -> continue (unmoved x state))

instance MonadIO m => MonadIO (ParsecT s u m) where
  liftIO = lift . liftIO

instance Class.MonadState t m => Class.MonadState t (ParsecT s u m) where
  state = lift . Class.state
