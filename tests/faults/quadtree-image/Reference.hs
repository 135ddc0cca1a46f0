module Quad where

data Quad = White | Black | Split Quad Quad Quad Quad deriving (Eq, Show)

node :: Quad -> Quad -> Quad -> Quad -> Quad
node White White White White = White
node Black Black Black Black = Black
node nw ne sw se = Split nw ne sw se

overlay :: Quad -> Quad -> Quad
overlay top bottom = case (top, bottom) of
  (Split p q r s, Split p' q' r' s') ->
    let [nw, ne, sw, se] = zipWith overlay [p, q, r, s] [p', q', r', s'] in node nw ne sw se
  _ | Black `elem` [top, bottom] -> Black
    | top == White -> bottom
    | otherwise -> top

ink :: Int -> Quad -> Int
ink width image = case image of
  White -> 0
  Black -> width ^ 2
  Split nw ne sw se
    | odd width -> error "the image is finer than its pixels"
    | otherwise -> let half = ink (width `div` 2) in half nw + half ne + half sw + half se

printCost :: Int -> [Quad] -> Int
printCost width layers = ink width (flatten layers)
  where
    flatten [] = White
    flatten (layer : below) = overlay layer (flatten below)
