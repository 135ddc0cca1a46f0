module Segments where

data Seg = Tip Int Int | Fork Int Int Int Seg Seg deriving (Eq, Show)

value :: Seg -> Int
value (Tip _ v) = v
value (Fork _ _ v _ _) = v

build :: [Int] -> Seg
build xs = go 0 (length xs - 1)
  where
    go lo hi
      | lo == hi = Tip lo (xs !! lo)
      | otherwise = let mid = (lo + hi) `div` 2
                        l = go lo mid
                        r = go (mid + 1) hi
                    in Fork lo hi (value l + value r) l r

query :: Int -> Int -> Seg -> Int
query a b (Tip i v)
  | i < a || i > b = 0
  | otherwise = v
query a b (Fork lo hi v l r)
  | b < lo || hi < a = 0
  | a <= lo && hi <= b = v
  | otherwise = query a b l + query a b r

rangeSums :: [Int] -> [(Int, Int)] -> [Int]
rangeSums xs = map (\(a, b) -> query a b tree)
  where tree = build xs
