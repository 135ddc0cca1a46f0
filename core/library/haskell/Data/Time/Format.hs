-- | Printing and reading dates and times by patterns in the style of @strftime@.
module Data.Time.Format (module Exported) where

import Faultline.Time.Locale as Exported hiding (Piece (..), pieces)
import Faultline.Time.Parse as Exported
import Faultline.Time.Print as Exported
