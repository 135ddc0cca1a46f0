module BlackjackHand where

data Card = Pip Int | Face | Ace deriving Eq

points :: Card -> Int
points (Pip n) = n
points Face = 10
points Ace = 11

handValue :: [Card] -> Int
handValue cs = soften (sum (map points cs)) (length (filter (== Ace) cs))
  where
    soften t aces
      | t > 21 && aces > 0 = soften (t - 10) (aces - 1)
      | otherwise = t

dealer :: [Card] -> Int
dealer = go []
  where
    go hand (c:cs) | handValue hand < 17 = go (c : hand) cs
    go hand _ = handValue hand
