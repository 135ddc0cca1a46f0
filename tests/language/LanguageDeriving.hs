-- Every derivable class, on every form of constructor.
module Main where

import Data.Ix

infixr 5 :+
infixl 6 `Minus`

data Day = Mon | Tue | Wed deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)

data Term a = Int :+ Term a | Term a `Minus` Term a | (:*) a a | Record {value :: a, (%%) :: Maybe Int} | End
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

data Cell = Cell Day Bool deriving (Eq, Ord, Show, Bounded, Ix)

data Rose a = Rose a [Rose a] (Maybe (a, Int)) deriving (Show, Functor, Foldable, Traversable)

newtype Continue r a = Continue ((a -> r) -> r) deriving (Functor)

data Even a = Zero | Even a (Odd a) deriving (Eq, Show)
data Odd a = Odd (Even a) deriving (Eq, Show)

newtype Fix f = Fix (f (Fix f))

deriving instance Show (Fix Maybe)

data Phantom a = Phantom deriving (Show, Eq)

main :: IO ()
main = do
  print ([minBound .. maxBound :: Day], succ Mon, [Wed, Tue ..], map fromEnum [Mon ..], toEnum 1 :: Day, read " ( Tue ) " :: Day)
  let terms = [-1 :+ 2 :+ End, End `Minus` End `Minus` (1 :+ End), (:*) (-1) 2, Record {value = -3, (%%) = Just (-4)}, End]
  mapM_ (print . Just) terms
  print (map (read . show) terms == terms, [compare a b | a <- take 3 terms, b <- drop 2 terms], maximum terms)
  print (map (fmap (* 2)) terms, map sum terms, traverse (\x -> [x, x + 1]) ((:*) 1 5))
  print (range (Cell Mon False, Cell Tue True), index (minBound, maxBound) (Cell Wed False), inRange (Mon, Tue) Wed)
  let rose = Rose 1 [Rose 2 [] Nothing] (Just (3, 0))
  print (fmap show rose, foldr (:) [] rose, traverse Just rose)
  print (case fmap (+ 1) (Continue ($ 1)) of Continue run -> run show)
  print (Even 'a' (Odd Zero), Zero == Even () (Odd Zero), Fix (Just (Fix Nothing)), Phantom :: Phantom (Int -> Int))
