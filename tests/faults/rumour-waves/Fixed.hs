module RumourWaves where

type Net = [(Char, Char)]

links :: Net -> Char -> String
links net p = [b | (a, b) <- net, a == p] ++ [a | (a, b) <- net, b == p]

waves :: Net -> Char -> [String]
waves net source = go [source] [source]
  where
    go _ [] = []
    go told current = current : go (told ++ next) next
      where next = unique [q | p <- current, q <- links net p, q `notElem` told]

unique :: String -> String
unique = foldr (\x xs -> x : filter (/= x) xs) []

days :: Net -> Char -> Int
days net source = length (waves net source) - 1
