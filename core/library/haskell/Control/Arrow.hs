-- | Arrows, of which functions are the everyday case.
module Control.Arrow
  ( Arrow (..), ArrowZero (..), ArrowPlus (..), ArrowChoice (..), ArrowApply (..), ArrowLoop (..), Kleisli (..)
  , returnA, (>>>), (<<<), (^>>), (>>^), (<<^), (^<<)
  ) where

import Control.Category (Category, (<<<), (>>>))
import qualified Control.Category as Category
import Control.Monad
import Data.Tuple (swap)

infixr 5 <+>
infixr 3 ***, &&&
infixr 2 +++, |||
infixr 1 ^>>, >>^, <<^, ^<<

class Category arrow => Arrow arrow where
  arr :: (a -> b) -> arrow a b
  first :: arrow a b -> arrow (a, c) (b, c)
  second :: arrow a b -> arrow (c, a) (c, b)
  (***) :: arrow a b -> arrow c d -> arrow (a, c) (b, d)
  (&&&) :: arrow a b -> arrow a c -> arrow a (b, c)
  first f = f *** returnA
  second f = swap ^>> first f >>^ swap
  f *** g = first f >>> second g
  f &&& g = (\x -> (x, x)) ^>> f *** g

class Arrow arrow => ArrowZero arrow where
  zeroArrow :: arrow a b

class ArrowZero arrow => ArrowPlus arrow where
  (<+>) :: arrow a b -> arrow a b -> arrow a b

class Arrow arrow => ArrowChoice arrow where
  left :: arrow a b -> arrow (Either a c) (Either b c)
  right :: arrow a b -> arrow (Either c a) (Either c b)
  (+++) :: arrow a b -> arrow c d -> arrow (Either a c) (Either b d)
  (|||) :: arrow a c -> arrow b c -> arrow (Either a b) c
  left f = f +++ returnA
  right f = either Right Left ^>> left f >>^ either Right Left
  f +++ g = left f >>> right g
  f ||| g = f +++ g >>^ either id id

class Arrow arrow => ArrowApply arrow where
  app :: arrow (arrow a b, a) b

class Arrow arrow => ArrowLoop arrow where
  loop :: arrow (a, c) (b, c) -> arrow a b

returnA :: Arrow arrow => arrow a a
returnA = Category.id

(^>>) :: Arrow arrow => (a -> b) -> arrow b c -> arrow a c
f ^>> g = arr f >>> g

(>>^) :: Arrow arrow => arrow a b -> (b -> c) -> arrow a c
f >>^ g = f >>> arr g

(<<^) :: Arrow arrow => arrow b c -> (a -> b) -> arrow a c
g <<^ f = f ^>> g

(^<<) :: Arrow arrow => (b -> c) -> arrow a b -> arrow a c
g ^<< f = f >>^ g

instance Arrow (->) where
  arr f = f
  first f pair = (f (fst pair), snd pair)
  second f pair = (fst pair, f (snd pair))
  (f *** g) pair = (f (fst pair), g (snd pair))
  (f &&& g) x = (f x, g x)

instance ArrowChoice (->) where
  f +++ g = either (Left . f) (Right . g)
  (|||) = either

instance ArrowApply (->) where
  app (f, x) = f x

instance ArrowLoop (->) where
  loop f x = let outcome = f (x, snd outcome) in fst outcome

newtype Kleisli m a b = Kleisli {runKleisli :: a -> m b}

instance Monad m => Category (Kleisli m) where
  id = Kleisli return
  Kleisli g . Kleisli f = Kleisli (f >=> g)

instance Monad m => Arrow (Kleisli m) where
  arr f = Kleisli (return . f)
  first (Kleisli f) = Kleisli (\pair -> fmap (\y -> (y, snd pair)) (f (fst pair)))

instance MonadPlus m => ArrowZero (Kleisli m) where
  zeroArrow = Kleisli (const mzero)

instance MonadPlus m => ArrowPlus (Kleisli m) where
  Kleisli f <+> Kleisli g = Kleisli (\x -> mplus (f x) (g x))

instance Monad m => ArrowChoice (Kleisli m) where
  Kleisli f +++ Kleisli g = Kleisli (either (fmap Left . f) (fmap Right . g))

instance Monad m => ArrowApply (Kleisli m) where
  app = Kleisli (uncurry runKleisli)
