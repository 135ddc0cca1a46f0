module CardWar where

type Hands = ([Int], [Int])

deal :: [Int] -> Hands
deal = foldr (\c (a, b) -> (c : b, a)) ([], [])

battle :: Hands -> Hands
battle (a:as, b:bs)
  | a > b     = (as ++ [a, b], bs)
  | b > a     = (as, bs ++ [b, a])
  | otherwise = (as, bs)
battle hands = hands

over (a, b) = null a || null b

rounds :: [Int] -> Int
rounds = length . takeWhile (not . over) . take 50 . iterate battle . deal
