module EpidemicLine where

data Person = Well | Ill Int | Immune deriving (Eq, Show)

ill :: Person -> Bool
ill person = person `notElem` [Well, Immune]

update :: Person -> Person -> Person -> Person
update before person after = case person of
  Ill days
    | days < 1 -> error "an illness lasts at least a day"
    | days > 1 -> Ill (pred days)
    | otherwise -> Immune
  Well | any ill [before, after] -> Ill 2
  _ -> person

day :: [Person] -> [Person]
day = walk Well
  where
    walk _ [] = []
    walk before [person] = [update before person Well]
    walk before (person : after : rest) = update before person after : walk person (after : rest)

cases :: Int -> [Person] -> [Int]
cases days people
  | days <= 0 = []
  | otherwise = sum [1 | Ill _ <- people] : cases (days - 1) (day people)
