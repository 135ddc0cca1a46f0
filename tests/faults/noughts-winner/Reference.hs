module NoughtsWinner where

type Grid = [String]

routes :: [[(Int, Int)]]
routes =
  [[(r, c) | c <- [0 .. 2]] | r <- [0 .. 2]]
    ++ [[(r, c) | r <- [0 .. 2]] | c <- [0 .. 2]]
    ++ [[(i, i) | i <- [0 .. 2]], [(2 - i, i) | i <- [0 .. 2]]]

triples :: Grid -> [String]
triples board
  | map length board /= [3, 3, 3] = error "the board is three by three"
  | otherwise = [[board !! r !! c | (r, c) <- route] | route <- routes]

diagonal :: Grid -> String
diagonal board = triples board !! 6

wins :: Char -> Grid -> Bool
wins mark board = replicate 3 mark `elem` triples board

status :: Grid -> String
status board = case filter (`wins` board) "XO" of
  mark : _ -> [mark]
  [] -> if '.' `notElem` concat board then "draw" else "playing"
