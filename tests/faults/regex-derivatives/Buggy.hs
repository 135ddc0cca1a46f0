module RegexDerivatives where

data Regex = Never | Empty | Sym Char | Alt Regex Regex | Seq Regex Regex | Star Regex

nullable :: Regex -> Bool
nullable Never = False
nullable Empty = True
nullable (Sym _) = False
nullable (Alt a b) = nullable a || nullable b
nullable (Seq a _) = nullable a
nullable (Star _) = True

after :: Regex -> Char -> Regex
after (Sym s) c | s == c = Empty
after (Alt a b) c = Alt (after a c) (after b c)
after (Seq a b) c
  | nullable a = Alt (Seq (after a c) b) (after b c)
  | otherwise = Seq (after a c) b
after (Star a) c = Seq (after a c) (Star a)
after _ _ = Never

matches :: Regex -> String -> Bool
matches r = nullable . foldl after r

word :: String -> Regex
word = foldr (Seq . Sym) Empty

oneOrMore :: Regex -> Regex
oneOrMore r = Seq r (Star r)
