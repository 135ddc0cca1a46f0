module RouteFinder where

type Road = (Char, Char)

neighbours :: [Road] -> Char -> [Char]
neighbours rs t = [b | (a, b) <- rs, a == t]

connected :: [Road] -> Char -> Char -> Bool
connected rs from to = go [from] []
  where
    go [] _ = False
    go (t:ts) seen
      | t == to = True
      | t `elem` seen = go ts seen
      | otherwise = go (neighbours rs t ++ ts) (t : seen)

roundTrip :: [Road] -> Char -> Bool
roundTrip rs t = any (\n -> connected rs n t) (neighbours rs t)

county :: [Road]
county = zip "abcade" "bcbdef"
