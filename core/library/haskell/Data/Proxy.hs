-- | A value that carries only a type.
module Data.Proxy (Proxy (..), asProxyTypeOf) where

data Proxy a = Proxy
  deriving (Eq, Ord, Enum, Bounded, Show, Read, Functor, Foldable, Traversable)

asProxyTypeOf :: a -> proxy a -> a
asProxyTypeOf x _ = x

instance Semigroup (Proxy a) where
  _ <> _ = Proxy

instance Monoid (Proxy a) where
  mempty = Proxy

instance Applicative Proxy where
  pure _ = Proxy
  _ <*> _ = Proxy

instance Monad Proxy where
  _ >>= _ = Proxy
