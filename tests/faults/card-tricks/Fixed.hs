module CardTricks where

import Data.List (maximumBy)
import Data.Ord (comparing)

data Suit = C | D | H | S deriving (Eq, Show)
data Card = Card { rank :: Int, suit :: Suit } deriving (Eq, Show)

ofSuit :: Suit -> [(Int, Card)] -> [(Int, Card)]
ofSuit s = filter ((== s) . suit . snd)

highest :: [(Int, Card)] -> Int
highest = fst . maximumBy (comparing (rank . snd))

trickWinner :: Suit -> [Card] -> Int
trickWinner trump cards
  | null trumps = highest (ofSuit (suit (head cards)) seated)
  | otherwise = highest trumps
  where
    seated = zip [1 ..] cards
    trumps = ofSuit trump seated

legal :: Card -> [Card] -> [Card]
legal led hand = if null following then hand else following
  where following = [c | c <- hand, suit c == suit led]

tricksWon :: Suit -> Int -> [[Card]] -> Int
tricksWon trump seat = length . filter (== seat) . map (trickWinner trump)
