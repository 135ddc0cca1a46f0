-- | Types as values, and casts that check them.
module Data.Typeable (Typeable, TypeRep, typeOf, typeRep, typeRepArgs, showsTypeRep, cast, gcast, Proxy (..)) where

import Data.Proxy
import Faultline.Base.Typeable
import Faultline.Primitive (primCoerce)

typeRep :: Typeable a => proxy a -> TypeRep
typeRep = typeRepOf

typeRepArgs :: TypeRep -> [TypeRep]
typeRepArgs (TypeRep _ arguments) = arguments

showsTypeRep :: TypeRep -> ShowS
showsTypeRep = shows

gcast :: forall a b c. (Typeable a, Typeable b) => c a -> Maybe (c b)
gcast x = if typeRep x == typeRep (Proxy :: Proxy b) then Just (primCoerce x) else Nothing
