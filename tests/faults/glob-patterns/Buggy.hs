module GlobPatterns where

data Piece = Star | One | Lit Char

compile :: String -> [Piece]
compile [] = []
compile ('*':cs) = Star : compile cs
compile ('?':cs) = One : compile cs
compile (c:cs) = Lit c : compile cs

fits :: [Piece] -> String -> Bool
fits [] s = null s
fits _ [] = False
fits (Star:ps) (c:cs) = fits ps (c : cs) || fits (Star : ps) cs
fits (One:ps) (_:cs) = fits ps cs
fits (Lit x:ps) (c:cs) = x == c && fits ps cs

select :: String -> [String] -> [String]
select pat = filter (fits (compile pat))
