module GearTrains where

import Data.Ratio

data Link = Mesh Int Int | Belt Int Int | Crossed Int Int

factor :: Link -> Rational
factor (Mesh a b) = negate (toInteger a % toInteger b)
factor (Belt a b) = toInteger a % toInteger b
factor (Crossed a b) = negate (factor (Belt a b))

speeds :: Rational -> [Link] -> [Rational]
speeds input links = input : map (\l -> input * factor l) links

output :: Rational -> [Link] -> Integer
output input = truncate . last . speeds input

reversed :: [Link] -> Bool
reversed links = last (speeds 1 links) < 0
