{-# LANGUAGE GADTs, FunctionalDependencies, DerivingStrategies, DeriveAnyClass, DefaultSignatures #-}
-- Classes, inference, defaulting and the type system's extensions.
module Main where

import Control.Monad.ST
import Data.STRef

class Container f where
  empty :: f a
  insert :: a -> f a -> f a
  contents :: f a -> [a]
  count :: f a -> Int
  count = length . contents

newtype Stack a = Stack [a]

instance Container Stack where
  empty = Stack []
  insert :: forall a. a -> Stack a -> Stack a
  insert x (Stack xs) = Stack ((x :: a) : xs)
  contents (Stack xs) = xs

class Describe a where
  describe :: a -> String
  default describe :: Show a => a -> String
  describe x = "<" ++ show x ++ ">"

instance Describe Bool
instance {-# OVERLAPPING #-} Describe [Char] where describe = id
instance Describe a => Describe [a] where describe = concatMap describe

data Colour = Red | Green deriving stock (Show) deriving anyclass (Describe)

newtype Metres = Metres Int deriving newtype (Show, Num, Eq, Ord, Enum)

class Collection c e | c -> e where
  add :: e -> c -> c

instance Collection [e] e where add = (:)

data Expr a where
  Number :: Int -> Expr Int
  Test :: Expr Int -> Expr Bool
  Choose :: Expr Bool -> Expr a -> Expr a -> Expr a
  Both :: Expr a -> Expr b -> Expr (a, b)

evaluate :: Expr a -> a
evaluate (Number n) = n + 0
evaluate (Test e) = evaluate e == 0
evaluate (Choose c a b) = if evaluate c then evaluate a else evaluate b
evaluate (Both a b) = (evaluate a, evaluate b)

data Showable = forall a. Show a => Showable a

newtype Church = Church {runChurch :: forall a. (a -> a) -> a -> a}

type Lens s a = forall f. Functor f => (a -> f a) -> s -> f s

left :: Lens (a, b) a
left f (a, b) = fmap (,b) (f a)

twice :: (forall a. Show a => a -> String) -> (String, String)
twice f = (f 1, f True)

data Nested a = Flat a | Nest (Nested [a])

render :: Show a => Nested a -> String
render (Flat x) = show x
render (Nest inner) = render inner

data Symbol = Literal Integer | Plus Symbol Symbol | Negated Symbol deriving (Show, Eq)

instance Num Symbol where
  fromInteger = Literal
  (+) = Plus
  negate = Negated
  (*) = undefined
  abs = undefined
  signum = undefined

isEven 0 = True
isEven n = isOdd (n - 1)

isOdd 0 = False
isOdd n = isEven (n - 1)

restricted = 2

pairUp :: forall a. a -> [a]
pairUp x = both
  where
    both :: [a]
    both = [x, x]

main :: IO ()
main = do
  print (count (insert 'a' (insert 'b' empty) :: Stack Char), describe [True], describe "text", describe Red)
  print (Metres 2 * 3, [Metres 1 .. 3], add 1 (add 2 [3.5]))
  print (evaluate (Choose (Test (Number 0)) (Both (Number 1) (Test (Number 1))) undefined))
  putStrLn (unwords [show x | Showable x <- [Showable 1, Showable "a", Showable (Just ())]])
  print (runChurch (Church (\f -> f . f)) (+ 1) 0, left (\x -> [x, x + 1]) (1, 'a'), twice show)
  print (render (Nest (Nest (Flat [[1], [2]]))), -1 + 2 :: Symbol, case -1 :: Symbol of { -1 -> 'y'; _ -> 'n' })
  print (isEven 10, isOdd 3.0, restricted + length "a", pairUp 'x', read @Int "12", show @Double 3)
  print (2 ^ 70, 7 / 2, maxBound + (1 :: Int), 0.1 + 0.2 :: Float, 1e-2, fromIntegral (2 ^ 64 + 1 :: Integer) :: Int)
  let double x = x + x
      swap (a, b) = (b, a)
  print (double 1, double 1.5, swap (swap (1, 'a')), runST $ do { r <- newSTRef 1; modifySTRef r double; readSTRef r })
