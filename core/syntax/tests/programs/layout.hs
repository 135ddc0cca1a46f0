closedByIn = let a = 1; b = 2 in a + b
closedByBracket = (case x of Just y -> y, [z | let z = 1, z > 0], (do p; q))
closedByThen = if case x of _ -> True then do a else do b
whereAfterAlternatives x = case x of
  0 -> a
  _ | p -> b
    | otherwise -> c where c = 3
  where a = 1
branchesAtTheMargin = do
  if a
  then b
  else c
  if a; then b; else c
operatorAtTheMargin = do
  a
  b
  <|> c
inAtTheMargin = let a = 1
                    in a
braces = do { a
; let { b = 1
}; c;; }
recordSuspendsLayout = r {
a = let b = 1 in b }
emptyBlocks = let in case x of
  where
nested = do
  x : _ <- get
  let f 0 = 1
      f n = n
        where m = 2
      g = 3
  let y = 1 in print y
  z :: Int -> Int <- h
  forM_ xs $ \v -> do
    a
    b
  c
commentsKeepColumns = do a
  {- an {- inner -} -}   b --> c -- gone
