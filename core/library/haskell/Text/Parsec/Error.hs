-- | Why a parse failed: what was found, and everything that could have come instead.
module Text.Parsec.Error where

import Data.List (intercalate, nub, sort)
import Text.Parsec.Pos

data Message = SysUnExpect String | UnExpect String | Expect String | Message String deriving (Eq, Ord)

data ParseError = ParseError {errorPos :: !SourcePos, errorMessages :: [Message]}

instance Eq ParseError where
  ParseError a these == ParseError b those = a == b && sort these == sort those

instance Show ParseError where
  show (ParseError place []) = show place ++ ":unknown parse error"
  show (ParseError place messages) = intercalate "\n" ((show place ++ ":") : filter (not . null) report)
    where
      report = [found, listing "unexpected " unexpected, listing "expecting " expected, listing "" others]
      expected = [s | Expect s <- messages]
      others = [s | Message s <- messages]
      unexpected = [s | UnExpect s <- messages]
      found = case [s | null unexpected, SysUnExpect s <- messages] of
        [] -> ""
        first : _ -> "unexpected " ++ if null first then "end of input" else first
      listing opening items = case nub (filter (not . null) items) of
        [] -> ""
        [only] -> opening ++ only
        several -> opening ++ intercalate ", " (init several) ++ " or " ++ last several

messageString :: Message -> String
messageString (SysUnExpect text) = text
messageString (UnExpect text) = text
messageString (Expect text) = text
messageString (Message text) = text

newErrorUnknown :: SourcePos -> ParseError
newErrorUnknown place = ParseError place []

newErrorMessage :: Message -> SourcePos -> ParseError
newErrorMessage message place = ParseError place [message]

errorIsUnknown :: ParseError -> Bool
errorIsUnknown = null . errorMessages

-- | The error that got further wins, unless it says nothing.
mergeError :: ParseError -> ParseError -> ParseError
mergeError a b
  | errorIsUnknown a /= errorIsUnknown b = if errorIsUnknown a then b else a
  | otherwise = case compare (errorPos a) (errorPos b) of
      GT -> a
      LT -> b
      EQ -> ParseError (errorPos a) (errorMessages a ++ errorMessages b)
