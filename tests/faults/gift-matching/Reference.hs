module GiftMatching where

import Data.List ((\\))

type Draw = [(Char, Char)]

givers, receivers :: Draw -> String
givers pairs = [from | (from, _) <- pairs]
receivers pairs = [to | (_, to) <- pairs]

distinct :: Eq a => [a] -> Bool
distinct [] = True
distinct (y : ys) = y `notElem` ys && distinct ys

allowed :: [(Char, Char)] -> (Char, Char) -> Bool
allowed partners (from, to) = not (from == to || any together partners)
  where together (p, q) = [p, q] == [from, to] || [q, p] == [from, to]

validDraw :: String -> [(Char, Char)] -> Draw -> Bool
validDraw group partners pairs
  | not (distinct group) = error "names must differ"
  | otherwise = everyone (givers pairs) && everyone (receivers pairs) && and (map (allowed partners) pairs)
  where everyone names = null (names \\ group) && null (group \\ names)
