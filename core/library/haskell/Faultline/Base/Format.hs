-- | The part of "Text.Printf" that a type of text needs in order to be one of its arguments.
module Faultline.Base.Format where

class PrintfArg a where
  formatArg :: a -> FieldFormatter

class IsChar c where
  toChar :: c -> Char
  fromChar :: Char -> c

instance IsChar Char where
  toChar = id
  fromChar = id

data FormatAdjustment = LeftAdjust | ZeroPad

data FormatSign = SignPlus | SignSpace

data FieldFormat = FieldFormat
  { fmtWidth :: Maybe Int
  , fmtPrecision :: Maybe Int
  , fmtAdjust :: Maybe FormatAdjustment
  , fmtSign :: Maybe FormatSign
  , fmtAlternate :: Bool
  , fmtModifiers :: String
  , fmtChar :: Char
  }

type FieldFormatter = FieldFormat -> ShowS

complain :: String -> a
complain reason = error ("printf: " ++ reason)

errorBadFormat :: Char -> a
errorBadFormat c = complain ("bad formatting char " ++ show c)

-- | Gives @%v@ its meaning for a type.
vFmt :: Char -> FieldFormat -> FieldFormat
vFmt usual field = if fmtChar field == 'v' then field {fmtChar = usual} else field

-- | Pads to the field's width. Zeros go between the prefix and the body.
padded :: FieldFormat -> String -> String -> ShowS
padded field prefix body = showString $ case fmtAdjust field of
  Just LeftAdjust -> prefix ++ body ++ filling ' '
  Just ZeroPad -> prefix ++ filling '0' ++ body
  Nothing -> filling ' ' ++ prefix ++ body
  where
    filling = replicate (maybe 0 (subtract (length prefix + length body)) (fmtWidth field))

formatString :: IsChar c => [c] -> FieldFormatter
formatString text field = case fmtChar (vFmt 's' field) of
  's' -> padded field "" (maybe id take (fmtPrecision field) (map toChar text))
  other -> errorBadFormat other
