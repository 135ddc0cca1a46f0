module SortedSets where

newtype IntSet = IntSet [Int] deriving (Eq, Show)

fromList :: [Int] -> IntSet
fromList = IntSet . foldr (\x -> merge [x]) []

merge :: [Int] -> [Int] -> [Int]
merge [] ys = ys
merge xs [] = xs
merge (x : xs) (y : ys)
  | x < y = x : merge xs (y : ys)
  | x == y = x : merge xs ys
  | otherwise = y : merge (x : xs) ys

common :: [Int] -> [Int] -> [Int]
common (x : xs) (y : ys)
  | x == y = x : common xs ys
  | x < y = common xs (y : ys)
  | otherwise = common (x : xs) ys
common _ _ = []

union :: IntSet -> IntSet -> IntSet
union (IntSet a) (IntSet b) = IntSet (merge a b)

intersection :: IntSet -> IntSet -> IntSet
intersection (IntSet a) (IntSet b) = IntSet (common a b)

subset :: IntSet -> IntSet -> Bool
subset a b = intersection a b == a
