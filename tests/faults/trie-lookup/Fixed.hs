module TrieLookup where

import qualified Data.Map as M

data Trie = Trie { final :: Bool, kids :: M.Map Char Trie }

empty = Trie False M.empty

add :: String -> Trie -> Trie
add [] t = t { final = True }
add (c:cs) t = t { kids = M.insert c (add cs (M.findWithDefault empty c (kids t))) (kids t) }

descend :: String -> Trie -> Maybe Trie
descend [] t = Just t
descend (c:cs) t = M.lookup c (kids t) >>= descend cs

entries :: Trie -> [String]
entries t = ["" | final t] ++ [c : w | (c, k) <- M.toList (kids t), w <- entries k]

complete :: [String] -> String -> [String]
complete ws p = maybe [] (map (p ++) . entries) (descend p (foldr add empty ws))
