module Allergies where

data Allergen = Eggs | Peanuts | Shellfish | Strawberries | Tomatoes | Chocolate
  deriving (Eq, Show, Enum, Bounded)

code :: Allergen -> Int
code Eggs = 1
code other = 2 * code (pred other)

allergicTo :: Int -> Allergen -> Bool
allergicTo n item = odd (n `div` code item)

allergies :: Int -> [Allergen]
allergies n = [item | item <- [Eggs .. Chocolate], allergicTo n item]

household :: [Int] -> Int
household [] = 0
household (n : ns) = merge n (household ns)
  where
    merge p q
      | p < 0 || q < 0 = error "negative score"
      | p == 0 = q
      | otherwise = max (p `mod` 2) (q `mod` 2) + 2 * merge (p `div` 2) (q `div` 2)

safeDishes :: [Int] -> [(String, [Allergen])] -> [String]
safeDishes people = map fst . filter (not . any (allergicTo (household people)) . snd)
