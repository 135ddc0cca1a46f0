{-# LANGUAGE DeriveAnyClass #-}

-- Contexts that deriving must work out, and a `main` whose type only its name decides.
import Control.Exception
import Data.Kind (Type)

newtype Flip f a b = Flip (f b a) deriving (Eq, Show)

data Nested (f :: Type -> Type) g a = Nested (f (g a)) deriving (Show)

data Problem a = Problem a deriving (Show, Exception)

class Monad m => Console m where
  say :: String -> m ()

instance Console IO where
  say = putStrLn

main = do
  say (show (Flip (1, 'a'), Flip (1, 2) == Flip (1, 3), Nested [Just ()]))
  say (show (fromException (toException (Problem 'a')) :: Maybe (Problem Char)))
