module Json where

import Data.List (intercalate)

data Json = Null | Num Int | Str String | Arr [Json] | Obj [(String, Json)]
  deriving (Eq, Show)

render :: Json -> String
render Null = "null"
render (Num n) = show n
render (Str s) = show s
render (Arr xs) = "[" ++ intercalate "," (map render xs) ++ "]"
render (Obj kvs) = "{" ++ intercalate "," [show k ++ ":" ++ render v | (k, v) <- kvs] ++ "}"

size :: Json -> Int
size (Arr xs) = 1 + sum (map size xs)
size (Obj kvs) = 1 + sum (map (size . snd) kvs)
size _ = 1

depth :: Json -> Int
depth (Arr xs) = 1 + maximum (0 : map depth xs)
depth (Obj kvs) = 1 + maximum (0 : map (depth . snd) kvs)
depth _ = 0

preview :: Int -> Json -> String
preview limit j
  | depth j > limit = "<" ++ show (size j) ++ " values>"
  | otherwise = render j
