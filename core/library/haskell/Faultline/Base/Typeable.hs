{-# LANGUAGE NoImplicitPrelude #-}

-- | Types as values. The compiler supplies every instance of 'Typeable'.
--
-- Invariant: constructors are compared by qualified name, so equal representations mean equal types.
module Faultline.Base.Typeable where

import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.Foldable
import Faultline.Base.List
import Faultline.Base.Show
import Faultline.Primitive

-- | A constructor's qualified name, and its arguments.
data TypeRep = TypeRep String [TypeRep]
  deriving (Eq, Ord)

class Typeable a where
  typeRepOf :: proxy a -> TypeRep

typeRepConstructor :: String -> TypeRep
typeRepConstructor name = TypeRep name []

typeRepApply :: TypeRep -> TypeRep -> TypeRep
typeRepApply (TypeRep name arguments) argument = TypeRep name (arguments ++ [argument])

typeOf :: Typeable a => a -> TypeRep
typeOf x = typeRepOf (Just x)

cast :: forall a b. (Typeable a, Typeable b) => a -> Maybe b
cast x = if typeOf x == typeRepOf result then result else Nothing
  where
    result = Just (primCoerce x) :: Maybe b

instance Show TypeRep where
  showsPrec precedence (TypeRep qualified arguments) = case (unqualified qualified, arguments) of
    ("[]", [item]) -> showListWith shows [item]
    ("->", [from, to]) -> showParen (precedence > 8) (showsPrec 9 from . showString " -> " . showsPrec 8 to)
    (name@('(' : ',' : _), _) | length arguments == length (tail name) -> showTuple (map (showsPrec 10) arguments)
    (name, []) -> showString name
    (name, _) -> showParen (precedence > 9) (derivedShowPrefix name (map (flip showsPrec) arguments) 0)

unqualified :: String -> String
unqualified name = case dropWhile (/= '.') name of
  _ : rest@(_ : _) -> unqualified rest
  _ -> name
