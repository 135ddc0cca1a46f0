module InsertionRanks where

import Data.List (intercalate)

data Entry = Entry { player :: String, points :: Int }

insertEntry :: Entry -> [Entry] -> [Entry]
insertEntry e [] = [e]
insertEntry e (x : xs)
  | points e > points x = e : x : xs
  | otherwise = x : insertEntry e xs

leaderboard :: [(String, Int)] -> [Entry]
leaderboard = foldl (flip insertEntry) [] . map (uncurry Entry)

leaders :: [Entry] -> [String]
leaders [] = []
leaders es = map player (takeWhile ((== points (head es)) . points) es)

headline :: [String] -> String
headline [] = "no games"
headline names = intercalate " & " names ++ " tie"
headline [name] = name ++ " wins"

announce :: [(String, Int)] -> String
announce = headline . leaders . leaderboard
