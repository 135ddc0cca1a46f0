-- | Complex numbers.
--
-- Invariant: a function with a branch cut gives the principal value.
module Data.Complex (Complex (..), realPart, imagPart, conjugate, mkPolar, cis, polar, magnitude, phase) where

infix 6 :+

data Complex a = !a :+ !a
  deriving (Eq, Show, Read, Functor, Foldable, Traversable)

realPart, imagPart :: Complex a -> a
realPart (x :+ _) = x
imagPart (_ :+ y) = y

conjugate :: Num a => Complex a -> Complex a
conjugate (x :+ y) = x :+ negate y

mkPolar :: Floating a => a -> a -> Complex a
mkPolar size angle = fmap (size *) (cis angle)

cis :: Floating a => a -> Complex a
cis angle = cos angle :+ sin angle

polar :: RealFloat a => Complex a -> (a, a)
polar z = (magnitude z, phase z)

magnitude, phase :: RealFloat a => Complex a -> a
magnitude z = case normalised z of (power, x :+ y) -> scaleFloat power (sqrt (x * x + y * y))
phase (x :+ y) = if x == 0 && y == 0 then 0 else atan2 y x

-- | Takes out a power of two, so that the squares of what is left cannot overflow.
normalised :: RealFloat a => Complex a -> (Int, Complex a)
normalised z@(x :+ y) = let power = max (exponent x) (exponent y) in (power, fmap (scaleFloat (negate power)) z)

timesI, overI :: Num a => Complex a -> Complex a
timesI (x :+ y) = negate y :+ x
overI (x :+ y) = y :+ negate x

instance RealFloat a => Num (Complex a) where
  (a :+ b) + (c :+ d) = (a + c) :+ (b + d)
  (a :+ b) - (c :+ d) = (a - c) :+ (b - d)
  (a :+ b) * (c :+ d) = (a * c - b * d) :+ (a * d + b * c)
  negate = fmap negate
  abs z = magnitude z :+ 0
  signum z = if z == 0 then 0 else fmap (/ magnitude z) z
  fromInteger n = fromInteger n :+ 0

instance RealFloat a => Fractional (Complex a) where
  top / bottom = fmap (/ realPart (bottom * mirror)) (top * mirror)
    where
      mirror = conjugate (snd (normalised bottom))
  fromRational n = fromRational n :+ 0

instance RealFloat a => Floating (Complex a) where
  pi = pi :+ 0
  exp (x :+ y) = mkPolar (exp x) y
  log z = log (magnitude z) :+ phase z
  sqrt z@(x :+ y)
    | z == 0 = 0
    | x < 0 = smaller :+ withSign larger
    | otherwise = larger :+ withSign smaller
    where
      larger = sqrt ((magnitude z + abs x) / 2)
      smaller = abs y / (2 * larger)
      withSign size = if y < 0 then negate size else size
  base ** power
    | power == 0 = 1
    | base == 0 && realPart power > 0 = 0
    | otherwise = exp (log base * power)
  sin (x :+ y) = (sin x * cosh y) :+ (cos x * sinh y)
  cos (x :+ y) = (cos x * cosh y) :+ negate (sin x * sinh y)
  sinh z = overI (sin (timesI z))
  cosh z = cos (timesI z)
  asin z = overI (asinh (timesI z))
  acos z = pi / 2 - asin z
  atan z = overI (atanh (timesI z))
  asinh z = log (z + sqrt (z * z + 1))
  acosh z = log (z + sqrt (z + 1) * sqrt (z - 1))
  atanh z = log ((1 + z) / (1 - z)) / 2

instance Applicative Complex where
  pure x = x :+ x
  (f :+ g) <*> (x :+ y) = f x :+ g y

instance Monad Complex where
  (x :+ y) >>= next = realPart (next x) :+ imagPart (next y)
