module Options where

import qualified Data.Map as Map

defaults :: Map.Map String String
defaults = Map.insert "mode" "debug" (Map.singleton "jobs" "1")

flag :: String -> Maybe (String, String)
flag ('-' : '-' : text@(first : _))
  | first == '=' = Nothing
  | '=' `elem` text = Just (name, drop (length name + 1) text)
  | otherwise = Just (text, "on")
  where name = takeWhile (/= '=') text
flag _ = Nothing

resolve :: [String] -> Map.Map String String
resolve = foldl override defaults
  where
    override current word = case flag word of
      Nothing -> current
      Just (name, value) -> Map.insert name value current

option :: String -> [String] -> Maybe String
option name line = lookup name (Map.toList (resolve line))
