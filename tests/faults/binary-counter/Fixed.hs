module BinaryCounter where

data Bit = O | I deriving (Eq, Show)
type Binary = [Bit]

increment :: Binary -> Binary
increment [] = [I]
increment (O : bs) = I : bs
increment [I] = [O, I]
increment (I : bs) = O : increment bs

fromInt :: Int -> Binary
fromInt n = iterate increment [] !! n

value :: Binary -> Int
value [] = 0
value (O : bs) = 2 * value bs
value (I : bs) = 1 + 2 * value bs

render :: Binary -> String
render [] = "0"
render bs = reverse [if b == I then '1' else '0' | b <- bs]

countTo :: Int -> [String]
countTo n = map (render . fromInt) [0 .. n]

ones :: Int -> Int
ones = length . filter (== I) . fromInt
