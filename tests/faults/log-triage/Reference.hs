module LogTriage where

data Level = Info | Warn | Error Int deriving (Eq, Show)
data Entry = Entry Level Int String | Junk String deriving (Eq, Show)

parseLine :: String -> Entry
parseLine line
  | length fields < 2 = Junk line
  | kind == "I" = stamped Info 1
  | kind == "W" = stamped Warn 1
  | kind == "E" && length fields < 3 = error "an error line needs a severity and a time"
  | kind == "E" = stamped (Error (read (fields !! 1))) 2
  | otherwise = Junk line
  where
    fields = words line
    kind = head fields
    stamped level place = Entry level (read (fields !! place)) (unwords (drop (place + 1) fields))

serious :: [String] -> [String]
serious = map snd . foldr (note . parseLine) []
  where
    note (Entry (Error severity) time text) sorted
      | severity > 49 = filter ((< time) . fst) sorted ++ (time, text) : filter ((>= time) . fst) sorted
    note _ sorted = sorted
