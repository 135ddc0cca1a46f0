module TournamentByes where

type Player = (String, Int)

better :: Player -> Player -> Player
better a b
  | snd b > snd a = b
  | otherwise = a

playRound :: [Player] -> [Player]
playRound (a : b : rest) = better a b : playRound rest
playRound _ = []

rounds :: [Player] -> [[Player]]
rounds ps
  | length ps <= 1 = [ps]
  | otherwise = ps : rounds (playRound ps)

champion :: [Player] -> Maybe String
champion ps = case last (rounds ps) of
  [(name, _)] -> Just name
  _ -> Nothing

survived :: String -> [Player] -> Int
survived name = length . filter (elem name . map fst) . rounds

entrants :: [Int] -> [Player]
entrants = zip (map (: []) ['a' ..])
