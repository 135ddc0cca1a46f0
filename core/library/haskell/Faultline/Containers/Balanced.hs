-- | The weight-balanced search tree under every map and set.
--
-- Invariant: keys ascend from left to right, and neither child of a node weighs more than three times the
-- other, where a tree weighs one more than its size.
module Faultline.Containers.Balanced where

data Map k a = Tip | Bin !Int !k a !(Map k a) !(Map k a)

-- | An entry taken out of a tree, and what remains.
data Taken k a = Taken !k a !(Map k a)

-- | The entries below a key, at it, and above it.
data Cut k a = Cut !(Map k a) !(Maybe a) !(Map k a)

data Halves k a = Halves !(Map k a) !(Map k a)

size :: Map k a -> Int
size Tip = 0
size (Bin n _ _ _ _) = n

-- | For children that are already in balance.
node :: k -> a -> Map k a -> Map k a -> Map k a
node !k x !l !r = Bin (size l + size r + 1) k x l r

-- | Whether a tree of the first size is too heavy to be the sibling of one of the second.
outweighs :: Int -> Int -> Bool
outweighs heavy light = heavy > 3 * light + 2

-- | For children that were in balance before one of them gained or lost an entry.
balance :: k -> a -> Map k a -> Map k a -> Map k a
balance !k x !l !r
  | outweighs right left = rotateLeft k x l r
  | outweighs left right = rotateRight k x l r
  | otherwise = Bin (left + right + 1) k x l r
  where
    !left = size l
    !right = size r

rotateLeft :: k -> a -> Map k a -> Map k a -> Map k a
rotateLeft !k x !l Tip = node k x l Tip
rotateLeft k x l (Bin _ rk rx inner outer) = case inner of
  Bin n ik ix il ir | n > 2 * size outer -> node ik ix (node k x l il) (node rk rx ir outer)
  _ -> node rk rx (node k x l inner) outer

rotateRight :: k -> a -> Map k a -> Map k a -> Map k a
rotateRight !k x Tip !r = node k x Tip r
rotateRight k x (Bin _ lk lx outer inner) r = case inner of
  Bin n ik ix il ir | n > 2 * size outer -> node ik ix (node lk lx outer il) (node k x ir r)
  _ -> node lk lx outer (node k x inner r)

-- | Joins trees of any sizes round an entry that lies between them.
link :: k -> a -> Map k a -> Map k a -> Map k a
link !k x !l !r
  | Bin n rk rx rl rr <- r, outweighs n (size l) = balance rk rx (link k x l rl) rr
  | Bin n lk lx ll lr <- l, outweighs n (size r) = balance lk lx ll (link k x lr r)
  | otherwise = node k x l r

-- | Joins trees of any sizes, the first wholly below the second.
append :: Map k a -> Map k a -> Map k a
append Tip r = r
append l Tip = l
append l (Bin _ rk rx rl rr) = case takeLeast rk rx rl rr of Taken k x rest -> link k x l rest

linkMaybe :: k -> Maybe a -> Map k a -> Map k a -> Map k a
linkMaybe k (Just x) l r = link k x l r
linkMaybe _ Nothing l r = append l r

-- | Takes the parts of a node, so that there is always an entry to find.
takeLeast :: k -> a -> Map k a -> Map k a -> Taken k a
takeLeast k x Tip r = Taken k x r
takeLeast k x (Bin _ lk lx ll lr) r = case takeLeast lk lx ll lr of
  Taken key value rest -> Taken key value (balance k x rest r)

takeGreatest :: k -> a -> Map k a -> Map k a -> Taken k a
takeGreatest k x l Tip = Taken k x l
takeGreatest k x l (Bin _ rk rx rl rr) = case takeGreatest rk rx rl rr of
  Taken key value rest -> Taken key value (balance k x l rest)

cut :: Ord k => k -> Map k a -> Cut k a
cut !_ Tip = Cut Tip Nothing Tip
cut key (Bin _ k x l r) = case compare key k of
  LT -> case cut key l of Cut below found above -> Cut below found (link k x above r)
  GT -> case cut key r of Cut below found above -> Cut (link k x l below) found above
  EQ -> Cut l (Just x) r

-- | The first so many entries, and the rest.
cutAt :: Int -> Map k a -> Halves k a
cutAt _ Tip = Halves Tip Tip
cutAt count tree@(Bin n k x l r)
  | count <= 0 = Halves Tip tree
  | count >= n = Halves tree Tip
  | count <= size l = case cutAt count l of Halves front back -> Halves front (link k x back r)
  | otherwise = case cutAt (count - size l - 1) r of Halves front back -> Halves (link k x l front) back

data Built k a = Built !(Map k a) [(k, a)]

-- | In linear time, from entries whose keys strictly ascend.
build :: [(k, a)] -> Map k a
build entries = case grow (length entries) entries of Built tree _ -> tree
  where
    grow :: Int -> [(k, a)] -> Built k a
    grow 0 rest = Built Tip rest
    grow n rest = case grow (n `quot` 2) rest of
      Built l ((k, x) : more) -> case grow (n - n `quot` 2 - 1) more of
        Built r left -> Built (Bin n k x l r) left
      exhausted -> exhausted

-- | Adds an entry, or replaces the one with an equal key.
place :: Ord k => k -> a -> Map k a -> Map k a
place !key value Tip = Bin 1 key value Tip Tip
place key value (Bin n k x l r) = case compare key k of
  LT -> let !changed = place key value l in balance k x changed r
  GT -> let !changed = place key value r in balance k x l changed
  EQ -> Bin n key value l r

-- | Combines the new value with the old one, if any. The flag says whether to evaluate what is stored.
placeWith :: Ord k => Bool -> (a -> a -> a) -> k -> a -> Map k a -> Map k a
placeWith strictly f !key value = descend
  where
    descend Tip = store 1 value Tip Tip
    descend (Bin n k x l r) = case compare key k of
      LT -> let !changed = descend l in balance k x changed r
      GT -> let !changed = descend r in balance k x l changed
      EQ -> store n (f value x) l r
    store n new l r = if strictly then new `seq` Bin n key new l r else Bin n key new l r

-- | A later entry replaces an earlier one. Linear for as long as the keys ascend.
placeAll :: Ord k => [(k, a)] -> Map k a
placeAll = ascending []
  where
    ascending seen@((previous, _) : _) rest@((k, _) : _) | k <= previous = scattered (build (reverse seen)) rest
    ascending seen (entry : rest) = ascending (entry : seen) rest
    ascending seen [] = build (reverse seen)
    scattered !tree [] = tree
    scattered tree ((k, x) : rest) = scattered (place k x tree) rest

-- | Merges neighbours with equal keys. The function takes the later value first, and wraps its result so
-- that it can choose whether to evaluate it.
combineRuns :: Eq k => (k -> a -> a -> Maybe a) -> [(k, a)] -> [(k, a)]
combineRuns f ((k, x) : (next, y) : rest) | k == next, Just merged <- f next y x = combineRuns f ((next, merged) : rest)
combineRuns f (entry : rest) = entry : combineRuns f rest
combineRuns _ [] = []

-- | The first entry of those whose keys pass a test that, once true, stays true; else the given fallback.
firstWhere :: (k -> Bool) -> Maybe (k, a) -> Map k a -> Maybe (k, a)
firstWhere _ best Tip = best
firstWhere holds best (Bin _ k x l r) = if holds k then firstWhere holds (Just (k, x)) l else firstWhere holds best r

lastWhere :: (k -> Bool) -> Maybe (k, a) -> Map k a -> Maybe (k, a)
lastWhere _ best Tip = best
lastWhere holds best (Bin _ k x l r) = if holds k then lastWhere holds (Just (k, x)) r else lastWhere holds best l

entryAt :: Int -> Map k a -> Maybe (k, a)
entryAt !_ Tip = Nothing
entryAt position (Bin _ k x l r) = case compare position (size l) of
  LT -> entryAt position l
  GT -> entryAt (position - size l - 1) r
  EQ -> Just (k, x)

-- | Takes the caller's name, for the error.
changeAt :: String -> (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
changeAt caller _ !_ Tip = error (caller ++ ": index out of range")
changeAt caller f position (Bin _ k x l r) = case compare position (size l) of
  LT -> balance k x (changeAt caller f position l) r
  GT -> balance k x l (changeAt caller f (position - size l - 1) r)
  EQ -> linkMaybe k (f k x) l r

separate :: (k -> a -> Either b c) -> Map k a -> (Map k b, Map k c)
separate _ Tip = (Tip, Tip)
separate f (Bin _ k x l r) = case (separate f l, f k x, separate f r) of
  ((l1, l2), Left y, (r1, r2)) -> both (link k y l1 r1) (append l2 r2)
  ((l1, l2), Right y, (r1, r2)) -> both (append l1 r1) (link k y l2 r2)
  where
    both !lefts !rights = (lefts, rights)

forceJust :: Maybe a -> Maybe a
forceJust (Just x) = Just $! x
forceJust Nothing = Nothing

forceValues :: Map k a -> Map k a
forceValues tree = walk tree `seq` tree
  where
    walk Tip = ()
    walk (Bin _ _ x l r) = walk l `seq` x `seq` walk r

-- | Shows and reads a container as the call that would make it from a list.
showsFromList :: Show a => Int -> [a] -> ShowS
showsFromList precedence items = showParen (precedence > 10) (showString "fromList " . shows items)

readsFromList :: Read a => ([a] -> b) -> Int -> ReadS b
readsFromList make precedence = readParen (precedence > 10) $ \text ->
  [(make items, rest) | ("fromList", list) <- lex text, (items, rest) <- readsPrec 11 list]
