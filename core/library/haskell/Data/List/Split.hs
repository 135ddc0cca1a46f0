-- | Splitting lists at delimiters or into chunks. Everything is lazy enough for infinite lists.
module Data.List.Split
  ( splitOn, splitOneOf, splitWhen, endBy, endByOneOf, wordsBy, linesBy, sepBy, sepByOneOf, unintercalate
  , chunksOf, chunk, splitEvery, splitPlaces, splitPlacesBlanks, chop, divvy
  , Splitter, defaultSplitter, split, oneOf, onSublist, whenElt
  , dropDelims, keepDelimsL, keepDelimsR, condense, dropInitBlank, dropFinalBlank, dropInnerBlanks, dropBlanks
  , startsWith, startsWithOneOf, endsWith, endsWithOneOf
  ) where

import Data.List (genericSplitAt)

-- * Chunks

chunksOf, chunk, splitEvery :: Int -> [a] -> [[a]]
chunksOf _ [] = []
chunksOf width items = take width items : chunksOf width (drop width items)
chunk = chunksOf
splitEvery = chunksOf

splitPlaces, splitPlacesBlanks :: Integral n => [n] -> [a] -> [[a]]
splitPlaces (width : widths) items@(_ : _) =
  let (first, rest) = genericSplitAt width items in first : splitPlaces widths rest
splitPlaces _ _ = []
splitPlacesBlanks widths items = zipWith const (splitPlaces widths items ++ repeat []) widths

chop :: ([a] -> (b, [a])) -> [a] -> [b]
chop _ [] = []
chop f items = let (piece, rest) = f items in piece : chop f rest

divvy :: Int -> Int -> [a] -> [[a]]
divvy width step = filter ((== width) . length) . chop (\items -> (take width items, drop step items))

-- * Common cases

splitOn, splitOneOf, endBy, endByOneOf, sepBy, sepByOneOf, unintercalate :: Eq a => [a] -> [a] -> [[a]]
splitOn = split . dropDelims . onSublist
splitOneOf delimiters = splitWhen (`elem` delimiters)
endBy = split . dropFinalBlank . dropDelims . onSublist
endByOneOf delimiters = linesBy (`elem` delimiters)
sepBy = splitOn
sepByOneOf = splitOneOf
unintercalate = splitOn

splitWhen, wordsBy, linesBy :: (a -> Bool) -> [a] -> [[a]]
splitWhen delimits items =
  let (first, rest) = break delimits items in first : if null rest then [] else splitWhen delimits (tail rest)
wordsBy delimits = filter (not . null) . splitWhen delimits
linesBy delimits = chop (fmap (drop 1) . break delimits)

-- * Strategies

data Delimiters = Dropped | Kept | JoinedToNext | JoinedToPrevious

data Runs = WithBlanks | WithoutBlanks | Condensed

data Splitter a = Splitter
  { delimiter :: [a -> Bool]
  , delimiters :: Delimiters
  , runs :: Runs
  , keepsFirstBlank :: Bool
  , keepsLastBlank :: Bool
  }

data Piece a = Between [a] | Delimiter [a]

defaultSplitter :: Splitter a
defaultSplitter = whenElt (const False)

oneOf, onSublist, startsWith, startsWithOneOf, endsWith, endsWithOneOf :: Eq a => [a] -> Splitter a
oneOf choices = whenElt (`elem` choices)
onSublist items = defaultSplitter {delimiter = map (==) items}
startsWith = dropInitBlank . keepDelimsL . onSublist
startsWithOneOf = dropInitBlank . keepDelimsL . oneOf
endsWith = dropFinalBlank . keepDelimsR . onSublist
endsWithOneOf = dropFinalBlank . keepDelimsR . oneOf

whenElt :: (a -> Bool) -> Splitter a
whenElt delimits = Splitter [delimits] Kept WithBlanks True True

dropDelims, keepDelimsL, keepDelimsR, condense :: Splitter a -> Splitter a
dropDelims splitter = splitter {delimiters = Dropped}
keepDelimsL splitter = splitter {delimiters = JoinedToNext}
keepDelimsR splitter = splitter {delimiters = JoinedToPrevious}
condense splitter = splitter {runs = Condensed}

dropInitBlank, dropFinalBlank, dropInnerBlanks, dropBlanks :: Splitter a -> Splitter a
dropInitBlank splitter = splitter {keepsFirstBlank = False}
dropFinalBlank splitter = splitter {keepsLastBlank = False}
dropInnerBlanks splitter = splitter {runs = WithoutBlanks}
dropBlanks = dropInitBlank . dropFinalBlank . condense

split :: Splitter a -> [a] -> [[a]]
split splitter =
  map contents . first . final . place (delimiters splitter) . gather (runs splitter) . pieces (delimiter splitter)
  where
    contents (Between items) = items
    contents (Delimiter items) = items
    first (Between [] : rest) | not (keepsFirstBlank splitter) = rest
    first others = others
    final = if keepsLastBlank splitter then id else withoutLastBlank
    withoutLastBlank [Between []] = []
    withoutLastBlank (piece : rest) = piece : withoutLastBlank rest
    withoutLastBlank [] = []

-- | Pieces alternate, and the first and last are not delimiters. An empty delimiter comes before each element.
pieces :: [a -> Bool] -> [a] -> [Piece a]
pieces [] items = Between [] : concatMap (\x -> [Delimiter [], Between [x]]) items
pieces tests items = Between before : after
  where
    (before, after) = search items
    search [] = ([], [])
    search rest@(x : more)
      | matches tests rest =
          let (found, later) = splitAt (length tests) rest in ([], Delimiter found : pieces tests later)
      | otherwise = let (others, later) = search more in (x : others, later)
    matches (test : others) (x : more) = test x && matches others more
    matches others _ = null others

gather :: Runs -> [Piece a] -> [Piece a]
gather WithBlanks parts = parts
gather Condensed (Delimiter a : Between [] : Delimiter b : rest) = gather Condensed (Delimiter (a ++ b) : rest)
gather WithoutBlanks (Delimiter a : Between [] : rest@(_ : _)) = Delimiter a : gather WithoutBlanks rest
gather policy (piece : rest) = piece : gather policy rest
gather _ [] = []

place :: Delimiters -> [Piece a] -> [Piece a]
place Dropped parts = [piece | piece@(Between _) <- parts]
place JoinedToNext (Delimiter a : Between b : rest) = Between (a ++ b) : place JoinedToNext rest
place JoinedToPrevious (Between a : Delimiter b : rest) = Between (a ++ b) : place JoinedToPrevious rest
place policy (piece : rest) = piece : place policy rest
place _ [] = []
