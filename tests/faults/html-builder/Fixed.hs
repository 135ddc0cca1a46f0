module Html where

data Html = Text String | Element String [(String, String)] [Html]

escape :: String -> String
escape = concatMap entity
  where
    entity '<' = "&lt;"
    entity '>' = "&gt;"
    entity '&' = "&amp;"
    entity c = [c]

attribute (key, val) = " " ++ key ++ "='" ++ escape val ++ "'"

isVoid :: String -> Bool
isVoid = (`elem` ["br", "img", "hr"])

render :: Html -> String
render (Text s) = escape s
render (Element name attrs kids)
  | isVoid name = open
  | otherwise = open ++ concatMap render kids ++ "</" ++ name ++ ">"
  where open = "<" ++ name ++ concatMap attribute attrs ++ ">"
