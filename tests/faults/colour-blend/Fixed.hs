module Colours where

import Data.Char (intToDigit)

data Rgb = Rgb Int Int Int deriving (Eq, Show)

zipRgb :: (Int -> Int -> Int) -> Rgb -> Rgb -> Rgb
zipRgb f (Rgb a b c) (Rgb x y z) = Rgb (f a x) (f b y) (f c z)

blend :: Int -> Rgb -> Rgb -> Rgb
blend percent = zipRgb channel
  where channel from to = from + percent * (to - from) `div` 100

hex :: Rgb -> String
hex (Rgb r g b) = '#' : concatMap byte [r, g, b]
  where byte n = map intToDigit [n `div` 16, n `mod` 16]

gradient :: Int -> Rgb -> Rgb -> [String]
gradient n a b = [hex (blend (100 * i `div` n) a b) | i <- [0 .. n]]

black, white :: Rgb
black = Rgb 0 0 0
white = Rgb 255 255 255
