module NewsFeed where

replace :: Char -> String -> String -> String
replace c new = concatMap (\x -> if x == c then new else [x])

escape :: String -> String
escape s = foldl (\acc (c, new) -> replace c new acc) s table
  where
    table = [('<', "&lt;"), ('>', "&gt;"), ('&', "&amp;")]

element :: String -> String -> String
element tag "" = "<" ++ tag ++ "/>"
element tag body = "<" ++ tag ++ ">" ++ body ++ "</" ++ tag ++ ">"

feed :: [String] -> String
feed = element "rss" . concatMap (element "i" . escape)
