module CommentStripper where

import Data.Char (isSpace)

strip :: String -> String
strip [] = []
strip ('{':'-':cs) = strip (close cs)
strip s@('-':'-':_) = strip (dropWhile (/= '\n') s)
strip (c:cs) = c : strip cs

close :: String -> String
close [] = []
close ('-':'}':cs) = cs
close s@('{':'-':_) = close (close (drop 2 s))
close (_:cs) = close cs

codeLines :: String -> Int
codeLines = length . filter (not . all isSpace) . lines . strip
