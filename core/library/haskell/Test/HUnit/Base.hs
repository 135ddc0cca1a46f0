-- | HUnit under the name of its core module.
module Test.HUnit.Base (module Test.HUnit) where

import Test.HUnit
