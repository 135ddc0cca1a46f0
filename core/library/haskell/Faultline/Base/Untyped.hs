-- | What the compiler calls in a program that is run without types.
module Faultline.Base.Untyped where

import Faultline.Base.Dynamic
import Faultline.Base.Reflect
import Faultline.Base.Testing
import Faultline.Primitive

-- | Whether a value could be of the type with this qualified name.
hasType :: String -> a -> Bool
hasType name x = case sortOf x of
  Constructed -> primConstructorTypeName x == name
  WholeNumber -> builtin "Int" || builtin "Integer"
  DoubleNumber -> builtin "Double" || builtin "Float"
  FloatNumber -> builtin "Float"
  Character -> builtin "Char"
  Function -> builtin "->"
  Opaque -> False
  where
    builtin simple = name == "Faultline.Builtin." ++ simple

untypedActionTest :: Display a => Dynamic1 f a -> Test
untypedActionTest action = actionTest (dynamicAction action)
