module CricketInnings where

data Ball = Runs Int | Bye Int | Wide | Out

data Score = Score { striker :: Int, partner :: Int, total :: Int, wickets :: Int }

cross :: Score -> Score
cross s = s { striker = partner s, partner = striker s }

bowl :: Score -> Ball -> Score
bowl s ball = case ball of
  Runs n -> turn (odd n) s { striker = striker s + n, total = total s + n }
  Bye n -> turn (odd n) s { total = total s + n }
  Wide -> s { total = total s + 1 }
  Out -> s { striker = 0, wickets = wickets s + 1 }
  where turn b = if b then cross else id

innings :: [Ball] -> (Int, Int, Int)
innings balls = (total s, wickets s, striker s)
  where s = foldl bowl (Score 0 0 0 0) balls
