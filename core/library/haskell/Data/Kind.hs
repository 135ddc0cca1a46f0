-- | The names used in kind signatures.
module Data.Kind (Type, Constraint) where

import Faultline.Builtin
