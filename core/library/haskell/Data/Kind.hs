-- | The names used in kind signatures.
module Data.Kind (Type, Constraint) where

data Type

data Constraint
