module WordleHints where

data Hint = Green | Yellow | Grey deriving (Eq, Show)

hints :: String -> String -> [Hint]
hints secret attempt
  | length secret /= length attempt = error "the words differ in length"
  | otherwise = map colour places
  where
    places = [0 .. length secret - 1]
    wrong = [i | i <- places, secret !! i /= attempt !! i]
    colour i
      | i `notElem` wrong = Green
      | copies attempt (filter (<= i) wrong) <= copies secret wrong = Yellow
      | otherwise = Grey
      where copies word spots = length [j | j <- spots, word !! j == attempt !! i]

solved :: [Hint] -> Bool
solved marks = Yellow `notElem` marks && Grey `notElem` marks

candidates :: String -> [Hint] -> [String] -> [String]
candidates attempt marks dictionary = [word | word <- dictionary, marks == hints word attempt]
