-- | The class that programs derive to get an instance of @NFData@. There are no generic representations.
module GHC.Generics (Generic) where

import Faultline.Base.Deep
