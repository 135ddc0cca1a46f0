module ChessRookMoves where

type Square = (Int, Int)
data Side = White | Black deriving (Eq, Show)
type Board = [(Square, Side)]

onBoard :: Square -> Bool
onBoard (f, r) = f >= 1 && f <= 4 && r >= 1 && r <= 4

ray :: Board -> Side -> Square -> (Int, Int) -> [Square]
ray board side (f, r) (df, dr)
  | not (onBoard next) = []
  | otherwise = case lookup next board of
      Nothing -> next : ray board side next (df, dr)
      Just other | other /= side -> [next]
      Just _ -> []
  where next = (f + df, r + dr)

rookMoves :: Board -> Side -> Square -> [Square]
rookMoves board side sq = concatMap (ray board side sq) [(1, 0), (-1, 0), (0, 1), (0, -1)]

bishopMoves :: Board -> Side -> Square -> [Square]
bishopMoves board side sq = concatMap (ray board side sq) [(a, b) | a <- [1, -1], b <- [1, -1]]

mobility :: Board -> Side -> Square -> Int
mobility board side sq = length (rookMoves board side sq ++ bishopMoves board side sq)
