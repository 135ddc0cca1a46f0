module FerryLoading where

data Vehicle = Car | Van | Lorry deriving (Eq, Show)

metres :: Vehicle -> Int
metres Car = 4
metres Van = 6
metres Lorry = 12

boarding :: Int -> [Vehicle] -> Int
boarding deck queue = length (takeWhile (<= deck) (scanl1 (+) (map metres queue)))

crossings :: Int -> [Vehicle] -> [[Vehicle]]
crossings _ [] = []
crossings deck queue
  | n == 0 = crossings deck (tail queue)
  | otherwise = aboard : crossings deck ashore
  where
    n = boarding deck queue
    (aboard, ashore) = splitAt n queue

wasted :: Int -> [Vehicle] -> Int
wasted deck queue = sum [deck - sum (map metres load) | load <- crossings deck queue]

trips :: Int -> [Vehicle] -> Int
trips deck = length . crossings deck
