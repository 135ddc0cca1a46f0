-- | Values as text.
module Text.Show (Show (..), ShowS, shows, showChar, showString, showParen, showListWith) where

import Faultline.Base.Show
