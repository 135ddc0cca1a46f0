{-# LANGUAGE NoImplicitPrelude #-}

-- | The Prelude's list functions, and the loops behind the list instances.
--
-- Invariant: each is exactly as lazy as GHC's, since coverage shows what was evaluated.
module Faultline.Base.List where

import Faultline.Base.Char
import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.Number

infixl 9 !!

emptyList :: String -> a
emptyList function = error ("Prelude." ++ function ++ ": empty list")

-- * Parts

head :: [a] -> a
head (x : _) = x
head [] = emptyList "head"

tail :: [a] -> [a]
tail (_ : rest) = rest
tail [] = emptyList "tail"

last :: [a] -> a
last (x : rest) = case rest of [] -> x; _ -> last rest
last [] = emptyList "last"

init :: [a] -> [a]
init (x : rest) = case rest of [] -> []; _ -> x : init rest
init [] = emptyList "init"

(!!) :: [a] -> Int -> a
list !! position = if position < 0 then error "Prelude.!!: negative index" else elementAt list position

elementAt :: [a] -> Int -> a
elementAt (x : rest) !position = if position == 0 then x else elementAt rest (position - 1)
elementAt [] _ = error "Prelude.!!: index too large"

take :: Int -> [a] -> [a]
take count list
  | count <= 0 = []
  | otherwise = case list of
      [] -> []
      x : rest -> x : take (count - 1) rest

drop :: Int -> [a] -> [a]
drop count list
  | count <= 0 = list
  | otherwise = case list of
      [] -> []
      _ : rest -> drop (count - 1) rest

splitAt :: Int -> [a] -> ([a], [a])
splitAt count list
  | count <= 0 = ([], list)
  | otherwise = case list of
      [] -> ([], [])
      x : rest -> consFirst x (splitAt (count - 1) rest)

-- | Leaves the pair unevaluated.
consFirst :: a -> ([a], b) -> ([a], b)
consFirst x pair = (x : fst pair, snd pair)

dropWhile :: (a -> Bool) -> [a] -> [a]
dropWhile skip (x : rest) | skip x = dropWhile skip rest
dropWhile _ list = list

span :: (a -> Bool) -> [a] -> ([a], [a])
span keep (x : rest) | keep x = consFirst x (span keep rest)
span _ list = ([], list)

break :: (a -> Bool) -> [a] -> ([a], [a])
break _ [] = ([], [])
break stop list@(x : rest) = if stop x then ([], list) else consFirst x (break stop rest)

filter :: (a -> Bool) -> [a] -> [a]
filter _ [] = []
filter keep (x : rest) = if keep x then x : filter keep rest else filter keep rest

lookup :: Eq a => a -> [(a, b)] -> Maybe b
lookup wanted = search
  where
    search [] = Nothing
    search ((key, value) : rest) = if wanted == key then Just value else search rest

reverse :: [a] -> [a]
reverse list = reverseOnto list []

reverseOnto :: [a] -> [a] -> [a]
reverseOnto [] done = done
reverseOnto (x : rest) done = reverseOnto rest (x : done)

-- * Building

iterate :: (a -> a) -> a -> [a]
iterate step x = x : iterate step (step x)

repeat :: a -> [a]
repeat x = let loop = x : loop in loop

replicate :: Int -> a -> [a]
replicate count x = if count <= 0 then [] else x : replicate (count - 1) x

cycle :: [a] -> [a]
cycle [] = emptyList "cycle"
cycle list = let loop = list ++ loop in loop

scanl :: (b -> a -> b) -> b -> [a] -> [b]
scanl step total list =
  total : case list of
    [] -> []
    x : rest -> scanl step (step total x) rest

scanl1 :: (a -> a -> a) -> [a] -> [a]
scanl1 _ [] = []
scanl1 step (x : rest) = scanl step x rest

scanr :: (a -> b -> b) -> b -> [a] -> [b]
scanr _ end [] = [end]
scanr step end (x : rest) = let later = scanr step end rest in step x (head later) : later

scanr1 :: (a -> a -> a) -> [a] -> [a]
scanr1 _ [] = []
scanr1 _ [x] = [x]
scanr1 step (x : rest) = let later = scanr1 step rest in step x (head later) : later

-- * Zips

zip :: [a] -> [b] -> [(a, b)]
zip (x : xs) (y : ys) = (x, y) : zip xs ys
zip _ _ = []

zip3 :: [a] -> [b] -> [c] -> [(a, b, c)]
zip3 = zipWith3 (\x y z -> (x, y, z))

zipWith :: (a -> b -> c) -> [a] -> [b] -> [c]
zipWith f (x : xs) (y : ys) = f x y : zipWith f xs ys
zipWith _ _ _ = []

zipWith3 :: (a -> b -> c -> d) -> [a] -> [b] -> [c] -> [d]
zipWith3 f (x : xs) (y : ys) (z : zs) = f x y z : zipWith3 f xs ys zs
zipWith3 _ _ _ _ = []

unzip :: [(a, b)] -> ([a], [b])
unzip [] = ([], [])
unzip ((x, y) : rest) = let later = unzip rest in (x : fst later, y : snd later)

unzip3 :: [(a, b, c)] -> ([a], [b], [c])
unzip3 [] = ([], [], [])
unzip3 ((x, y, z) : rest) = let (xs, ys, zs) = unzip3 rest in (x : xs, y : ys, z : zs)

-- * Text

lines :: String -> [String]
lines [] = []
lines text = let (line, after) = break (== '\n') text in line : lines (drop 1 after)

unlines :: [String] -> String
unlines [] = []
unlines (line : rest) = line ++ '\n' : unlines rest

words :: String -> [String]
words [] = []
words text@(c : rest)
  | isSpace c = words rest
  | otherwise = case break isSpace text of (word, after) -> word : words after

unwords :: [String] -> String
unwords [] = []
unwords (word : rest) = word ++ case rest of [] -> []; _ -> ' ' : unwords rest

-- * Folds

listFoldr :: (a -> b -> b) -> b -> [a] -> b
listFoldr step end = go
  where
    go [] = end
    go (x : rest) = step x (go rest)

listFoldl :: (b -> a -> b) -> b -> [a] -> b
listFoldl step = go
  where
    go total [] = total
    go total (x : rest) = go (step total x) rest

listFoldlStrict :: (b -> a -> b) -> b -> [a] -> b
listFoldlStrict step = go
  where
    go !total [] = total
    go !total (x : rest) = go (step total x) rest

listLength :: Int -> [a] -> Int
listLength !count [] = count
listLength !count (_ : rest) = listLength (count + 1) rest

listConcatMap :: (a -> [b]) -> [a] -> [b]
listConcatMap _ [] = []
listConcatMap f (x : rest) = f x ++ listConcatMap f rest

listAny :: (a -> Bool) -> [a] -> Bool
listAny test = go
  where
    go [] = False
    go (x : rest) = test x || go rest

listAll :: (a -> Bool) -> [a] -> Bool
listAll test = go
  where
    go [] = True
    go (x : rest) = test x && go rest
