-- | Applicative functors and monads with choice.
module Faultline.Base.Alternative where

import Faultline.Base.Exception
import Faultline.Base.Monad (liftA2)

infixl 3 <|>

class Applicative f => Alternative f where
  empty :: f a
  (<|>) :: f a -> f a -> f a
  some, many :: f a -> f [a]
  some item = let oneOrMore = liftA2 (:) item (oneOrMore <|> pure []) in oneOrMore
  many item = let anyNumber = liftA2 (:) item anyNumber <|> pure [] in anyNumber

class (Alternative m, Monad m) => MonadPlus m where
  mzero :: m a
  mplus :: m a -> m a -> m a
  mzero = empty
  mplus = (<|>)

instance Alternative [] where
  empty = []
  (<|>) = (++)

instance Alternative Maybe where
  empty = Nothing
  Nothing <|> second = second
  first <|> _ = first

instance Alternative IO where
  empty = fail "mzero"
  first <|> second = first `catch` \(_ :: IOException) -> second

instance MonadPlus []

instance MonadPlus Maybe

instance MonadPlus IO
