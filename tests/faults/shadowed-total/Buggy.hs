module ShadowedTotal where

data Throw = Pins Int | Bonus Int | Foul
data Card = Card { total :: Int, fouls :: Int } deriving (Eq, Show)

blank :: Card
blank = Card 0 0

record :: Card -> Throw -> Card
record (Card score n) t = case t of
  Pins p -> Card (score + p) n
  Bonus k -> let score = score * k in Card (min 100 score) n
  Foul -> Card (max 0 (score - 5)) (n + 1)

disqualified :: Card -> Bool
disqualified c = fouls c >= 3

playAll :: [Throw] -> Card
playAll = foldl record blank

finalScore :: [Throw] -> Maybe Int
finalScore throws
  | disqualified card = Nothing
  | otherwise = Just (total card)
  where card = playAll throws
