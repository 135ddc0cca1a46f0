{-# LANGUAGE TypeOperators #-}

-- | Generated functions that can be shown: each keeps a log of the arguments it was given.
module Test.QuickCheck.Function
  ( Fun (..), applyFun, apply, applyFun2, applyFun3, (:->), Function (..)
  , functionMap, functionShow, functionIntegral, functionRealFrac, functionBoundedEnum
  ) where

import Data.IORef
import Data.List (intercalate, nub)
import System.IO.Unsafe (unsafePerformIO)
import Test.QuickCheck.Arbitrary

data a :-> b = Logged (IORef [(a, b)]) (a -> b)

-- | Any type will do, so an instance needs no method.
class Function a where
  function :: (a -> b) -> a :-> b
  function = logged

logged :: (a -> b) -> a :-> b
logged f = unsafePerformIO $ do
  calls <- newIORef []
  pure (Logged calls (\x -> let y = f x in unsafePerformIO (y <$ modifyIORef calls ((x, y) :))))

functionMap :: Function b => (a -> b) -> (b -> a) -> (a -> c) -> a :-> c
functionMap _ _ = logged

functionShow :: (Show a, Read a) => (a -> c) -> a :-> c
functionShow = logged

functionIntegral :: Integral a => (a -> c) -> a :-> c
functionIntegral = logged

functionRealFrac :: RealFrac a => (a -> c) -> a :-> c
functionRealFrac = logged

functionBoundedEnum :: (Eq a, Bounded a, Enum a) => (a -> c) -> a :-> c
functionBoundedEnum = logged

instance Function ()
instance Function Bool
instance Function Ordering
instance Function Char
instance Function Int
instance Function Integer
instance Function Double
instance Function Float
instance Function a => Function [a]
instance Function a => Function (Maybe a)
instance (Function a, Function b) => Function (Either a b)
instance (Function a, Function b) => Function (a, b)
instance (Function a, Function b, Function c) => Function (a, b, c)

-- | A function shrinks to constant ones, which need no log.
data Table a b = Varying (a :-> b) b | Constant b

data Fun a b = Fun (Table a b) (a -> b)

instance (Function a, CoArbitrary a, Arbitrary b) => Arbitrary (Fun a b) where
  arbitrary = applyArbitrary2 $ \f fallback -> case function f of
    table@(Logged _ call) -> Fun (Varying table fallback) call
  shrink (Fun table _) = map (\y -> Fun (Constant y) (const y)) $ case table of
    Varying _ y -> shrink y ++ [y]
    Constant y -> shrink y

instance (Show a, Show b) => Show (Fun a b) where
  show (Fun table _) = "{" ++ intercalate ", " (entries table) ++ "}"
    where
      entries (Constant y) = ["_->" ++ show y]
      entries (Varying (Logged calls _) y) =
        nub [show x ++ "->" ++ show result | (x, result) <- reverse (unsafePerformIO (readIORef calls))]
          ++ ["_->" ++ show y]

applyFun, apply :: Fun a b -> a -> b
applyFun (Fun _ f) = f
apply = applyFun

applyFun2 :: Fun (a, b) c -> a -> b -> c
applyFun2 = curry . applyFun

applyFun3 :: Fun (a, b, c) d -> a -> b -> c -> d
applyFun3 f a b c = applyFun f (a, b, c)
