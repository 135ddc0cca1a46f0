-- | Strings, and what a string literal can stand for under @OverloadedStrings@.
module Data.String (String, IsString (..), lines, words, unlines, unwords) where

import Faultline.Base.Core (IsString (..))
