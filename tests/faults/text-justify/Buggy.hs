module TextJustify where

fill :: Int -> [String] -> [[String]]
fill _ [] = []
fill w ws = line : fill w (drop (length line) ws)
  where line = take (max 1 (fitting w ws)) ws

fitting :: Int -> [String] -> Int
fitting w = length . takeWhile (<= w + 1) . scanl1 (+) . map ((+ 1) . length)

gaps :: Int -> Int -> [Int]
gaps spaces n = replicate n q
  where (q, r) = spaces `divMod` n

stretch :: Int -> [String] -> String
stretch _ [single] = single
stretch w ws = concat (zipWith pad ws (gaps spare (length ws - 1) ++ [0]))
  where
    spare = w - sum (map length ws)
    pad word n = word ++ replicate n ' '

justify :: Int -> String -> [String]
justify w text = case fill w (words text) of
  [] -> []
  ls -> map (stretch w) (init ls) ++ [unwords (last ls)]
