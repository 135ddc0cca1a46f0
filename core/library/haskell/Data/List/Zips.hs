-- | The zips of four to seven lists, for "Data.List".
module Data.List.Zips
  (zip4, zip5, zip6, zip7, zipWith4, zipWith5, zipWith6, zipWith7, unzip4, unzip5, unzip6, unzip7) where

zipWith4 :: (a -> b -> c -> d -> r) -> [a] -> [b] -> [c] -> [d] -> [r]
zipWith4 combine as bs cs = zipWith id (zipWith3 combine as bs cs)

zipWith5 :: (a -> b -> c -> d -> e -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [r]
zipWith5 combine as bs = zipWith4 id (zipWith combine as bs)

zipWith6 :: (a -> b -> c -> d -> e -> f -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [r]
zipWith6 combine as bs = zipWith5 id (zipWith combine as bs)

zipWith7 :: (a -> b -> c -> d -> e -> f -> g -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [g] -> [r]
zipWith7 combine as bs = zipWith6 id (zipWith combine as bs)

zip4 :: [a] -> [b] -> [c] -> [d] -> [(a, b, c, d)]
zip4 = zipWith4 (,,,)

zip5 :: [a] -> [b] -> [c] -> [d] -> [e] -> [(a, b, c, d, e)]
zip5 = zipWith5 (,,,,)

zip6 :: [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [(a, b, c, d, e, f)]
zip6 = zipWith6 (,,,,,)

zip7 :: [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [g] -> [(a, b, c, d, e, f, g)]
zip7 = zipWith7 (,,,,,,)

unzip4 :: [(a, b, c, d)] -> ([a], [b], [c], [d])
unzip4 rows = case unzip3 [(a, b, (c, d)) | (a, b, c, d) <- rows] of
  (as, bs, rest) -> (as, bs, map fst rest, map snd rest)

unzip5 :: [(a, b, c, d, e)] -> ([a], [b], [c], [d], [e])
unzip5 rows = case unzip4 [(a, b, c, (d, e)) | (a, b, c, d, e) <- rows] of
  (as, bs, cs, rest) -> (as, bs, cs, map fst rest, map snd rest)

unzip6 :: [(a, b, c, d, e, f)] -> ([a], [b], [c], [d], [e], [f])
unzip6 rows = case unzip5 [(a, b, c, d, (e, f)) | (a, b, c, d, e, f) <- rows] of
  (as, bs, cs, ds, rest) -> (as, bs, cs, ds, map fst rest, map snd rest)

unzip7 :: [(a, b, c, d, e, f, g)] -> ([a], [b], [c], [d], [e], [f], [g])
unzip7 rows = case unzip6 [(a, b, c, d, e, (f, g)) | (a, b, c, d, e, f, g) <- rows] of
  (as, bs, cs, ds, es, rest) -> (as, bs, cs, ds, es, map fst rest, map snd rest)
