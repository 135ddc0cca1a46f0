-- | Converting between a newtype and what it wraps.
--
-- That the two types have one representation is not checked; the machine stops a program that misuses a value.
module Data.Coerce (Coercible, coerce) where

import Faultline.Primitive (primCoerce)

class Coercible a b

instance Coercible a b

coerce :: Coercible a b => a -> b
coerce x = primCoerce x
