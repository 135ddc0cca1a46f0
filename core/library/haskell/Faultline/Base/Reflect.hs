-- | Showing a value by looking at it, for programs run without types and for types without a 'Show' instance.
--
-- Invariant: fields go through the context's instance, which lets the compiler try the program's own first.
module Faultline.Base.Reflect where

import Faultline.Base.Char (isAlpha)
import Faultline.Base.Show
import Faultline.Primitive

-- | Any value at all. The parameter only selects the instances used for its fields.
newtype Dynamic a = Dynamic a

-- | In the order of 'primSort'.
data ValueSort = Constructed | WholeNumber | DoubleNumber | FloatNumber | Character | Function | Opaque
  deriving (Eq, Enum)

sortOf :: a -> ValueSort
sortOf x = toEnum (primSort x)

fieldsOf :: a -> [a]
fieldsOf x = primConstructorFields x

-- | Whether the value was built with one of the named constructors.
builtWith :: [String] -> a -> Bool
builtWith names x = sortOf x == Constructed && primConstructorName x `elem` names

isList, isRatio, isTuple :: a -> Bool
isList = builtWith ["[]", ":"]
isRatio x = builtWith [":%"] x && primConstructorTypeName x == "Faultline.Base.Number.Ratio"
isTuple x = sortOf x == Constructed && take 2 (primConstructorName x) == "(,"

instance Show a => Show (Dynamic a) where
  showsPrec precedence (Dynamic x) = case sortOf x of
    WholeNumber -> showsPrec precedence (primCoerce x :: Integer)
    DoubleNumber -> showsPrec precedence (primCoerce x :: Double)
    FloatNumber -> showsPrec precedence (primCoerce x :: Float)
    Character -> shows (primCoerce x :: Char)
    Function -> showString "<function>"
    Opaque -> showString "<value>"
    Constructed
      | isList x -> showElements (primCoerce x `asTypeOf` [x])
      | isTuple x -> showTuple (map shows (fieldsOf x))
      | isRatio x -> showsPrec precedence (primCoerce x :: Rational)
      | otherwise -> showConstructed x precedence
  showList items = showElements [x | Dynamic x <- items]

showElements :: Show a => [a] -> ShowS
showElements items@(first : _) | sortOf first == Character = shows (primCoerce items :: String)
showElements items = showListWith shows items

showConstructed :: Show a => a -> Int -> ShowS
showConstructed x = case (primConstructorFieldNames x, map (flip showsPrec) (fieldsOf x)) of
  (labels@(_ : _), fields) -> derivedShowRecord (asPrefix name) (zip (map asPrefix labels) fields)
  (_, [left, right]) | precedence >= 0 -> derivedShowInfix precedence (asInfix name) left right
  (_, fields) -> derivedShowPrefix (asPrefix name) fields
  where
    name = primConstructorName x
    precedence = primConstructorPrecedence x
    asPrefix text = if isSymbolic text then "(" ++ text ++ ")" else text
    asInfix text = if isSymbolic text then text else "`" ++ text ++ "`"
    isSymbolic = all (\c -> not (isAlpha c || c `elem` "_(")) . take 1

-- | The failure of an operation that has no meaning for the value.
unsuitable :: String -> a -> b
unsuitable wanted x = error ("expected " ++ wanted ++ ", but found " ++ found)
  where
    found = case sortOf x of
      Constructed
        | isList x -> "a list"
        | isTuple x -> "a tuple"
        | otherwise -> "`" ++ primConstructorName x ++ "`"
      WholeNumber -> "a whole number"
      Character -> "a character"
      Function -> "a function"
      Opaque -> "an array or a reference"
      _ -> "a floating-point number"

-- | The failure of an operation that has no value to look at.
needsTypes :: String -> a
needsTypes operation =
  error ("`" ++ operation ++ "` depends on its type, so it cannot run until the type errors are fixed")
