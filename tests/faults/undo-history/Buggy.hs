module UndoHistory where

data Editor = Editor { text :: String, past :: [String], future :: [String] }
data Key = Type Char | Back | Undo | Redo

edit :: (String -> String) -> Editor -> Editor
edit f e = e
  { text = f (text e)
  , past = text e : past e
  }

undo :: Editor -> Editor
undo (Editor t (p : ps) fs) = Editor p ps (t : fs)
undo e = e

redo :: Editor -> Editor
redo (Editor t ps (f : fs)) = Editor f (t : ps) fs
redo e = e

press :: Editor -> Key -> Editor
press e key = case key of
  Type c -> edit (++ [c]) e
  Back -> edit (\t -> take (length t - 1) t) e
  Undo -> undo e
  Redo -> redo e

typeKeys :: String -> String
typeKeys = text . foldl press (Editor "" [] []) . map toKey
  where
    toKey '<' = Undo
    toKey '>' = Redo
    toKey '#' = Back
    toKey c = Type c
