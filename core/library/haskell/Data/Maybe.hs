-- | Optional values.
module Data.Maybe
  (Maybe (..), maybe, isJust, isNothing, fromJust, fromMaybe, listToMaybe, maybeToList, catMaybes, mapMaybe) where

isJust, isNothing :: Maybe a -> Bool
isJust = maybe False (const True)
isNothing = maybe True (const False)

fromJust :: Maybe a -> a
fromJust = fromMaybe (error "Maybe.fromJust: Nothing")

fromMaybe :: a -> Maybe a -> a
fromMaybe fallback optional = maybe fallback id optional

listToMaybe :: [a] -> Maybe a
listToMaybe list = case list of [] -> Nothing; x : _ -> Just x

maybeToList :: Maybe a -> [a]
maybeToList = maybe [] (: [])

catMaybes :: [Maybe a] -> [a]
catMaybes = mapMaybe id

mapMaybe :: (a -> Maybe b) -> [a] -> [b]
mapMaybe _ [] = []
mapMaybe f (x : rest) = case f x of
  Just y -> y : mapMaybe f rest
  Nothing -> mapMaybe f rest
