module EditTable where

distance :: String -> String -> Int
distance source target = last (foldl nextRow [0 .. length source] target)
  where
    nextRow above letter = scanl (entry letter) (head above + 1) (zip3 source above (tail above))
    entry letter west (c, corner, north) =
      min (min west north + 1) (corner + if c == letter then 0 else 1)

suggest :: [String] -> String -> [String]
suggest known typed = [word | edits <- [0, 1], word <- known, distance typed word == edits]
