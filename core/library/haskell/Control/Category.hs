-- | Things that compose like functions.
module Control.Category (Category (..), (<<<), (>>>)) where

import Prelude ()

infixr 9 .
infixr 1 <<<, >>>

class Category arrow where
  id :: arrow a a
  (.) :: arrow b c -> arrow a b -> arrow a c

instance Category (->) where
  id x = x
  (.) outer inner x = outer (inner x)

(<<<) :: Category arrow => arrow b c -> arrow a b -> arrow a c
second <<< first = second . first

(>>>) :: Category arrow => arrow a b -> arrow b c -> arrow a c
first >>> second = second . first
