module Lzw where

import qualified Data.Map as Map

type Table = Map.Map String Int

initial :: String -> Table
initial alphabet = Map.fromList (zip (map (: []) alphabet) [0 ..])

learn :: String -> Table -> Table
learn phrase t = Map.insert phrase (Map.size t) t

compress :: String -> String -> [Int]
compress alphabet = go (initial alphabet) ""
  where
    go _ "" [] = []
    go t w [] = [t Map.! w]
    go t w (c : cs)
      | Map.member longer t = go t longer cs
      | otherwise = t Map.! w : go (learn longer t) [c] cs
      where longer = w ++ [c]

saving :: String -> String -> Int
saving alphabet s = length s - length (compress alphabet s)
