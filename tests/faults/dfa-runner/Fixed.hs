module DfaRunner where

import Control.Monad (replicateM)

data DFA = DFA { start :: Int, finals :: [Int], edges :: [((Int, Char), Int)] }

trace :: DFA -> String -> Maybe [Int]
trace m = go (start m)
  where
    go q [] = Just [q]
    go q (c:cs) = do
      q' <- lookup (q, c) (edges m)
      (q :) <$> go q' cs

accepts :: DFA -> String -> Bool
accepts m w = case trace m w of
  Nothing -> False
  Just qs -> last qs `elem` finals m

language :: DFA -> Int -> [String]
language m n = filter (accepts m) (replicateM n "ab")

endsAb :: DFA
endsAb = DFA 0 [2] (zip [(q, c) | q <- [0 .. 2], c <- "ab"] [1, 0, 1, 2, 1, 0])
