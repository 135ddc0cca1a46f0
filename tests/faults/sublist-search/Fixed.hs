module SublistSearch where

startsWith :: String -> String -> Bool
startsWith [] _ = True
startsWith _ [] = False
startsWith (p : ps) (c : cs) = (p == '?' || p == c) && startsWith ps cs

positions :: String -> String -> [Int]
positions pat = go 0
  where
    go _ [] = []
    go i text
      | startsWith pat text = i : go (i + 1) (tail text)
      | otherwise = go (i + 1) (tail text)

occurrences :: String -> String -> Int
occurrences pat = length . positions pat

motifs :: Int -> [String] -> String -> [String]
motifs least pats dna = [p | p <- pats, occurrences p dna >= least]

spacing :: String -> String -> [Int]
spacing pat dna = zipWith (-) (drop 1 found) found
  where found = positions pat dna

contains :: String -> String -> Bool
contains dna pat = occurrences pat dna > 0
