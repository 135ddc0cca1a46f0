-- | Immutable arrays whose elements are all evaluated.
module Data.Array.Unboxed (UArray, module Data.Array.IArray) where

import Data.Array.IArray
import Faultline.Array.Classes (UArray)
