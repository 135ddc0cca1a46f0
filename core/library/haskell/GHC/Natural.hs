-- | Another name for "Numeric.Natural".
module GHC.Natural (module Numeric.Natural) where

import Numeric.Natural
