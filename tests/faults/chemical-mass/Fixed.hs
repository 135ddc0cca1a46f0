module ChemicalMass where

import Data.Char

weight :: String -> Int
weight s = maybe 0 id (lookup s [("H", 1), ("C", 12), ("O", 16), ("Na", 23), ("Cl", 35)])

atoms :: String -> [(String, Int)]
atoms [] = []
atoms (c:cs) = (c : small, count) : atoms rest
  where
    (small, after) = span isLower cs
    (digits, rest) = span isDigit after
    count
      | null digits = 1
      | otherwise = read digits

mass :: String -> Int
mass formula = sum [weight a * n | (a, n) <- atoms formula]
