module ZipperFiles where

data Node = Node String [Node] deriving (Eq, Show)
data Crumb = Crumb String [Node] [Node]
type Zipper = (Node, [Crumb])

down :: Zipper -> Maybe Zipper
down (Node n (k : ks), cs) = Just (k, Crumb n [] ks : cs)
down _ = Nothing

right :: Zipper -> Maybe Zipper
right (t, Crumb n ls (r : rs) : cs) = Just (r, Crumb n (t : ls) rs : cs)
right _ = Nothing

up :: Zipper -> Maybe Zipper
up (t, Crumb n ls rs : cs) = Just (Node n (reverse ls ++ t : rs), cs)
up _ = Nothing

command :: Char -> Zipper -> Maybe Zipper
command 'd' z = down z
command 'r' z = right z
command 'u' z = up z
command c (Node _ ks, cs) = Just (Node [c] ks, cs)

names :: Node -> String
names (Node n ks) = n ++ concatMap names ks

navigate :: String -> Maybe String
navigate keys = fmap (names . fst) (foldl (\z c -> z >>= command c) (Just (root, [])) keys)
  where root = Node "/" [Node "1" [Node "x" []], Node "2" [], Node "3" [], Node "4" []]
