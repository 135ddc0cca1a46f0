module MonoidSummary where

data Summary = None | Summary { low :: Int, high :: Int, total :: Int, size :: Int } deriving (Eq, Show)

instance Semigroup Summary where
  Summary a b c d <> Summary e f g h = Summary (min a e) (max b f) (c + g) (d + h)
  s <> None = s
  _ <> s = s

instance Monoid Summary where
  mempty = None

single :: Int -> Summary
single x = Summary x x x 1

summarise :: [Int] -> Summary
summarise = foldl (\s x -> s <> single x) mempty

overall :: [[Int]] -> Summary
overall = foldl (<>) mempty . map summarise

spread :: Summary -> Int
spread None = 0
spread s = high s - low s

meanOf :: Summary -> Maybe Int
meanOf None = Nothing
meanOf s = Just (total s `div` size s)
