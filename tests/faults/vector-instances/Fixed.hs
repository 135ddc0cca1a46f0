module VectorInstances where

data Vec = Vec Int Int deriving (Eq, Show)

instance Num Vec where
  Vec a b + Vec c d = Vec (a + c) (b + d)
  Vec a b * Vec c d = Vec (a * c) (b * d)
  negate (Vec a b) = Vec (negate a) (negate b)
  abs (Vec a b) = Vec (abs a) (abs b)
  signum (Vec a b) = Vec (signum a) (signum b)
  fromInteger n = Vec (fromInteger n) (fromInteger n)

manhattan :: Vec -> Vec -> Int
manhattan p q = let Vec a b = abs (p - q) in a + b

towards :: Vec -> Vec -> Vec
towards target p = p + signum (target - p)

chase :: Int -> Vec -> Vec -> Vec
chase n target p = iterate (towards target) p !! n

tourLength :: [Vec] -> Int
tourLength ps = sum (zipWith manhattan ps (drop 1 ps))

adjacent :: Vec -> Vec -> Bool
adjacent p q = manhattan p q == 1
