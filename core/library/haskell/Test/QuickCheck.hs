-- | Testing properties on generated inputs. The seed is fixed, so a verdict repeats.
module Test.QuickCheck (module Exported) where

import Faultline.QuickCheck.Instances ()
import Test.QuickCheck.Arbitrary as Exported hiding (shrinkToPrecisions)
import Test.QuickCheck.Function as Exported hiding (apply, (:->))
import Test.QuickCheck.Gen as Exported hiding (MkGen, unGen)
import Test.QuickCheck.Modifiers as Exported
import Test.QuickCheck.Property as Exported
import Test.QuickCheck.Test as Exported
