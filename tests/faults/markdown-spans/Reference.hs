module Markdown where

tag :: String -> String -> String
tag name content = concat [bracket name, content, bracket ('/' : name)]
  where bracket text = '<' : text ++ ">"

upTo :: String -> String -> (String, String)
upTo marker text = splitAt (head (starts ++ [length text])) text
  where starts = [i | i <- [0 .. length text - 1], take (length marker) (drop i text) == marker]

inline :: String -> String
inline text
  | null text = ""
  | take 2 text == "**" = styled "**" "b"
  | head text == '_' = styled "_" "i"
  | otherwise = head text : inline (tail text)
  where
    styled marker name =
      let skip = drop (length marker)
          (inside, after) = upTo marker (skip text)
      in tag name (inline inside) ++ inline (skip after)

block :: String -> String
block line
  | level > 0 && take 1 (drop level line) == " " = tag ("h" ++ show level) (inline (drop (level + 1) line))
  | otherwise = tag "p" (inline line)
  where level = length (takeWhile (== '#') line)
