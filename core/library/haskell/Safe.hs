-- | The Prelude's partial functions, giving 'Nothing' or a default where those would fail.
module Safe where

import Data.List (maximumBy, minimumBy)
import Data.Maybe (fromMaybe, listToMaybe)
import Text.Read (readMaybe)

headMay, lastMay :: [a] -> Maybe a
headMay = listToMaybe
lastMay = listToMaybe . reverse

tailMay, initMay :: [a] -> Maybe [a]
tailMay items = tail items <$ headMay items
initMay items = init items <$ headMay items

minimumMay, maximumMay :: Ord a => [a] -> Maybe a
minimumMay = foldl1May min
maximumMay = foldl1May max

minimumByMay, maximumByMay :: (a -> a -> Ordering) -> [a] -> Maybe a
minimumByMay order items = minimumBy order items <$ headMay items
maximumByMay order items = maximumBy order items <$ headMay items

foldl1May, foldr1May :: (a -> a -> a) -> [a] -> Maybe a
foldl1May f items = foldl1 f items <$ headMay items
foldr1May f items = foldr1 f items <$ headMay items

atMay :: [a] -> Int -> Maybe a
atMay items position = if position < 0 then Nothing else headMay (drop position items)

readMay :: Read a => String -> Maybe a
readMay = readMaybe

headDef, lastDef :: a -> [a] -> a
headDef fallback = fromMaybe fallback . headMay
lastDef fallback = fromMaybe fallback . lastMay

tailDef, initDef :: [a] -> [a] -> [a]
tailDef fallback = fromMaybe fallback . tailMay
initDef fallback = fromMaybe fallback . initMay

tailSafe, initSafe :: [a] -> [a]
tailSafe = tailDef []
initSafe = initDef []

atDef :: a -> [a] -> Int -> a
atDef fallback items = fromMaybe fallback . atMay items

readDef :: Read a => a -> String -> a
readDef fallback = fromMaybe fallback . readMay
