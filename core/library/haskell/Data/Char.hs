-- | Classifying and converting Unicode characters.
module Data.Char
  ( Char, GeneralCategory (..), generalCategory
  , isControl, isSpace, isLower, isUpper, isLowerCase, isUpperCase, isAlpha, isLetter, isAlphaNum, isPrint
  , isDigit, isOctDigit, isHexDigit, isMark, isNumber, isPunctuation, isSymbol, isSeparator
  , isAscii, isLatin1, isAsciiUpper, isAsciiLower
  , toUpper, toLower, toTitle, digitToInt, intToDigit, ord, chr, showLitChar, lexLitChar, readLitChar
  ) where

import Faultline.Base.Char
import Faultline.Base.Enum (chr, ord)
import Faultline.Base.Lex
import Faultline.Base.Show (showLitChar)
import Faultline.Primitive

data GeneralCategory
  = UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter
  | NonSpacingMark | SpacingCombiningMark | EnclosingMark
  | DecimalNumber | LetterNumber | OtherNumber
  | ConnectorPunctuation | DashPunctuation | OpenPunctuation | ClosePunctuation
  | InitialQuote | FinalQuote | OtherPunctuation
  | MathSymbol | CurrencySymbol | ModifierSymbol | OtherSymbol
  | Space | LineSeparator | ParagraphSeparator
  | Control | Format | Surrogate | PrivateUse | NotAssigned
  deriving (Eq, Ord, Enum, Bounded, Show)

generalCategory :: Char -> GeneralCategory
generalCategory c = toEnum (primCharCategory c)

isAmong :: GeneralCategory -> GeneralCategory -> Char -> Bool
isAmong first final = categoryBetween (primConstructorTag first) (primConstructorTag final)

isLower, isUpper, isLowerCase, isUpperCase, isLetter :: Char -> Bool
isLower c = if isAscii c then isAsciiLower c else isAmong LowercaseLetter LowercaseLetter c
isUpper c = if isAscii c then isAsciiUpper c else isUpperCase c || isAmong TitlecaseLetter TitlecaseLetter c
isLowerCase = isLower
isUpperCase = isAmong UppercaseLetter UppercaseLetter
isLetter = isAlpha

isControl, isPrint, isMark, isNumber, isPunctuation, isSymbol, isSeparator, isLatin1 :: Char -> Bool
isControl = isAmong Control Control
isPrint = isAmong UppercaseLetter Space
isMark = isAmong NonSpacingMark EnclosingMark
isNumber = isAmong DecimalNumber OtherNumber
isPunctuation = isAmong ConnectorPunctuation OtherPunctuation
isSymbol = isAmong MathSymbol OtherSymbol
isSeparator = isAmong Space ParagraphSeparator
isLatin1 c = c <= '\255'

toUpper, toLower, toTitle :: Char -> Char
toUpper c = primCharToUpper c
toLower c = primCharToLower c
toTitle c = primCharToTitle c

digitToInt :: Char -> Int
digitToInt c = if isHexDigit c then digitValue c else error ("Char.digitToInt: not a digit " ++ show c)

lexLitChar :: ReadS String
lexLitChar = consumed readLitChar
