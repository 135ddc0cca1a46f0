-- | The seeds that generators draw on.
module Test.QuickCheck.Random (QCGen (..), branch, mkQCGen, newQCGen) where

import Faultline.Random.Bits
import Faultline.Random.Generator
import Faultline.Tests.Item (QCGen (..))
import System.Random (randomIO)

instance RandomGen QCGen where
  nextBits seed@(QCGen bits) = (bits, branch 0 seed)
  genWord64 = drawing fromIntegral . nextBits
  split seed = (branch 1 seed, branch 2 seed)

-- | Different numbers give unrelated seeds.
branch :: Int -> QCGen -> QCGen
branch n (QCGen bits) = QCGen (scramble (bits + (n + 1) * goldenGamma))

mkQCGen :: Int -> QCGen
mkQCGen = branch 0 . QCGen

newQCGen :: IO QCGen
newQCGen = mkQCGen <$> randomIO
