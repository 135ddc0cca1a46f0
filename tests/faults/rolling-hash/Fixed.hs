module Rolling where

import Data.Char (ord)

base, modulus :: Int
base = 256
modulus = 1000003

push :: Int -> Char -> Int
push h c = (h * base + ord c) `mod` modulus

hash :: String -> Int
hash = foldl push 0

windows :: Int -> String -> [Int]
windows n text = scanl slide (hash (take n text)) (zip text (drop n text))
  where
    lead = fromInteger (toInteger base ^ (n - 1) `mod` toInteger modulus)
    slide h (old, new) = push (h - ord old * lead) new

search :: String -> String -> [Int]
search pat text =
  [i | (i, h) <- zip [0 ..] (windows n text), h == hash pat, take n (drop i text) == pat]
  where n = length pat
