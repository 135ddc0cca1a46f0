-- | Mapping over a structure.
module Data.Functor (Functor (..), (<$>), (<&>), ($>), void) where

infixl 1 <&>
infixl 4 $>

(<&>) :: Functor f => f a -> (a -> b) -> f b
structure <&> f = fmap f structure

($>) :: Functor f => f a -> b -> f b
structure $> x = x <$ structure

void :: Functor f => f a -> f ()
void structure = () <$ structure
