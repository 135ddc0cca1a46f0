{-# LANGUAGE LambdaCase, MultiWayIf, ViewPatterns, RecordWildCards, ParallelListComp, BlockArguments #-}
-- Patterns, guards, records, sections and the order in which things are forced.
module Main where

import Control.Exception
import Data.Char (toUpper)

data Shape = Circle {radius :: Double} | Box {width, height :: Double} | Square {width :: Double} | Dot
  deriving (Show, Eq)

data Strict = Strict !Int Int

newtype Wrapped = Wrapped Int

data Pair a b = Pair {first :: a, second :: b} deriving (Show)

infixr 5 +++

(+++) :: [a] -> [a] -> [a]
[] +++ ys = ys
(x : xs) +++ ys = x : xs +++ ys

classify :: Int -> String -> Char -> String
classify 0 _ _ = "zero"
classify (-1) "" _ = "minus one, empty"
classify n "go" 'x' | n > 5, even n = "big even" | n > 5 = "big odd"
classify _ ('g' : rest) c | Just d <- lookup c table, let e = toUpper d = e : rest
  where table = zip "xy" "pq"
classify _ _ _ = "other"

area :: Shape -> Double
area Circle {..} = 3 * radius * radius
area Box {width, height = h} = width * h
area Square {} = -1
area _ = 0

size :: [a] -> String
size (length -> n) = if | n == 0 -> "none" | n < 3 -> "few" | otherwise -> "many"

half :: Double -> Bool
half 0.5 = True
half (-0.5) = True
half _ = False

(low, high) = (1 :: Int, low + 1)

attempt :: Show a => a -> IO ()
attempt x = try (evaluate (length (show x))) >>= putStrLn . either describe (const (show x))
  where
    describe :: SomeException -> String
    describe e = case fromException e of
      Just (ErrorCall message) -> "error " ++ message
      Nothing -> maybe (show e) (\(PatternMatchFail _) -> "no match") (fromException e)

main :: IO ()
main = do
  mapM_ putStrLn [classify 0 undefined undefined, classify (-1) "" 'a', classify 6 "go" 'x', classify 7 "go" 'x', classify 1 "go" 'x', classify 1 "go" 'z']
  print (map area [Circle 1, Box 2 3, Square 1, Dot], map size ["", "ab", "abc"], map half [0.5, -0.5, 1], high)
  print [s {width = 9} | s <- [Box 1 2, Square 3]]
  print ((Pair 'a' ()) {first = "changes type"}, let width = 4; height = 5 in Box {..})
  attempt (let Strict _ y = Strict (error "strict") 1 in y)
  attempt (case Strict 1 (error "lazy") of Strict x _ -> x)
  attempt (case error "newtype" of Wrapped _ -> 1 :: Int)
  attempt ((\ ~(_, _) -> 'k') undefined, (\ ~(a, b) -> a + b) (1, 2 :: Int))
  attempt (let !_ = error "bang" :: Int in ())
  attempt (let (a, Just b) = (1 :: Int, Nothing :: Maybe Int) in a)
  attempt (let (a, ~(Just b)) = (1 :: Int, Nothing :: Maybe Int) in a)
  attempt (case (error "left", False) of (True, True) -> 1; _ -> 2 :: Int)
  attempt (case (False, error "right") of (True, True) -> 1; _ -> 2 :: Int)
  attempt ((\case Just x -> x :: Int) Nothing)
  print ([x | Just x <- [Just 1, Nothing, Just 3]], [(x, y) | x <- [1 .. 3], odd x | y <- "abc"], [1, 2] +++ [3] +++ [4])
  print (map (`div` 2) [5, 7], map (2 ^) [1, 2], (subtract 1) 3, (\x -> -x + 2) 5, - 2 ^ 2, map (,'a') [1], (2 * 3 +) 1)
  print (do { (x : _) <- [[1], [], [2]]; let { y = x * 2 }; [x, y] }, do { 0 <- Just 1; pure 'a' })
  let evens = 0 : map succ odds
      odds = map succ evens
      xs@(a : _) = "as"
  print (take 4 evens, xs, a, [10, 8 .. 1], ['a' .. 'e'], [1.0, 1.5 .. 3.0])
  mapM_ print do [1, 2]
