-- | Operations on lists.
--
-- Invariant: each is as lazy as GHC's, and calls a function argument on the same values in the same order.
module Data.List
  ( (++), head, last, tail, init, uncons, unsnoc, singleton, null, length
  , map, reverse, intersperse, intercalate, transpose, subsequences, permutations
  , foldl, foldl', foldl1, foldl1', foldr, foldr1, concat, concatMap, and, or, any, all, sum, product, maximum, minimum
  , scanl, scanl', scanl1, scanr, scanr1, mapAccumL, mapAccumR, iterate, iterate', repeat, replicate, cycle, unfoldr
  , take, drop, splitAt, takeWhile, dropWhile, dropWhileEnd, span, break, stripPrefix, group, groupBy, inits, tails
  , isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf, elem, notElem, lookup, find, filter, partition
  , (!!), (!?), elemIndex, elemIndices, findIndex, findIndices
  , zip, zip3, zipWith, zipWith3, unzip, unzip3, module Data.List.Zips
  , lines, words, unlines, unwords
  , nub, nubBy, delete, deleteBy, (\\), deleteFirstsBy, union, unionBy, intersect, intersectBy
  , sort, sortBy, sortOn, insert, insertBy, maximumBy, minimumBy
  , genericLength, genericTake, genericDrop, genericSplitAt, genericIndex, genericReplicate
  ) where

import Data.Foldable
import Data.List.Zips
import Data.Maybe
import Data.Traversable
import Faultline.Base.List (consFirst, emptyList, reverseOnto)

infixl 9 !?
infix 5 \\

-- * Parts

uncons :: [a] -> Maybe (a, [a])
uncons [] = Nothing
uncons (x : rest) = Just (x, rest)

unsnoc :: [a] -> Maybe ([a], a)
unsnoc [] = Nothing
unsnoc list = Just (init list, last list)

singleton :: a -> [a]
singleton x = [x]

(!?) :: [a] -> Int -> Maybe a
list !? position = if position < 0 then Nothing else listToMaybe (drop position list)

dropWhileEnd :: (a -> Bool) -> [a] -> [a]
dropWhileEnd _ [] = []
dropWhileEnd skip (x : rest) = let kept = dropWhileEnd skip rest in if skip x && null kept then [] else x : kept

stripPrefix :: Eq a => [a] -> [a] -> Maybe [a]
stripPrefix = go
  where
    go [] rest = Just rest
    go (x : prefix) (y : rest) | x == y = go prefix rest
    go _ _ = Nothing

group :: Eq a => [a] -> [[a]]
group list = groupBy (==) list

groupBy :: (a -> a -> Bool) -> [a] -> [[a]]
groupBy _ [] = []
groupBy same (x : rest) = let (alike, after) = span (same x) rest in (x : alike) : groupBy same after

inits :: [a] -> [[a]]
inits list = [] : prefixes 1 list
  where
    prefixes !size (_ : rest) = take size list : prefixes (size + 1) rest
    prefixes _ [] = []

tails :: [a] -> [[a]]
tails list = list : case list of [] -> []; _ : rest -> tails rest

partition :: (a -> Bool) -> [a] -> ([a], [a])
partition _ [] = ([], [])
partition test (x : rest) = if test x then (x : fst later, snd later) else (fst later, x : snd later)
  where
    later = partition test rest

-- * Rearranging

intersperse :: a -> [a] -> [a]
intersperse _ [] = []
intersperse separator (x : rest) = x : case rest of [] -> []; _ -> separator : intersperse separator rest

intercalate :: [a] -> [[a]] -> [a]
intercalate separator lists = concat (intersperse separator lists)

transpose :: [[a]] -> [[a]]
transpose rows = case dropWhile null rows of
  [] -> []
  remaining -> [x | x : _ <- remaining] : transpose [rest | _ : rest <- remaining]

subsequences :: [a] -> [[a]]
subsequences list =
  [] : case list of
    [] -> []
    x : rest -> [x] : concatMap (\chosen -> [chosen, x : chosen]) (tail (subsequences rest))

-- | Rearranges each prefix in every way before it touches the next element, so it works on an endless list.
permutations :: [a] -> [[a]]
permutations list = list : extend [] list
  where
    extend _ [] = []
    extend seen (x : rest) =
      [placed ++ rest | order <- permutations seen, placed <- beforeEach x order] ++ extend (x : seen) rest
    beforeEach _ [] = []
    beforeEach x order@(y : later) = (x : order) : map (y :) (beforeEach x later)

-- * Folding and unfolding

foldl1' :: (a -> a -> a) -> [a] -> a
foldl1' _ [] = emptyList "foldl1'"
foldl1' step (x : rest) = foldl' step x rest

scanl' :: (b -> a -> b) -> b -> [a] -> [b]
scanl' step !total list = total : case list of [] -> []; x : rest -> scanl' step (step total x) rest

iterate' :: (a -> a) -> a -> [a]
iterate' step x = let !next = step x in x : iterate' step next

unfoldr :: (b -> Maybe (a, b)) -> b -> [a]
unfoldr step seed = case step seed of
  Nothing -> []
  Just (x, next) -> x : unfoldr step next

-- * Searching

isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf :: Eq a => [a] -> [a] -> Bool
isPrefixOf prefix list = isJust (stripPrefix prefix list)
isSuffixOf suffix list = measure suffix list
  where
    measure [] excess = suffix == foldl' (\rest _ -> drop 1 rest) list excess
    measure _ [] = False
    measure (_ : shorter) (_ : longer) = measure shorter longer
isInfixOf part list = any (isPrefixOf part) (tails list)
isSubsequenceOf [] _ = True
isSubsequenceOf _ [] = False
isSubsequenceOf wanted@(x : later) (y : rest) = isSubsequenceOf (if x == y then later else wanted) rest

elemIndex :: Eq a => a -> [a] -> Maybe Int
elemIndex wanted list = findIndex (wanted ==) list

elemIndices :: Eq a => a -> [a] -> [Int]
elemIndices wanted list = findIndices (wanted ==) list

findIndex :: (a -> Bool) -> [a] -> Maybe Int
findIndex test list = listToMaybe (findIndices test list)

findIndices :: (a -> Bool) -> [a] -> [Int]
findIndices test = go 0
  where
    go !_ [] = []
    go !position (x : rest) = if test x then position : go (position + 1) rest else go (position + 1) rest

-- * Lists as sets

nub :: Eq a => [a] -> [a]
nub list = nubBy (==) list

nubBy :: (a -> a -> Bool) -> [a] -> [a]
nubBy same = go []
  where
    go _ [] = []
    go seen (x : rest) = if any (`same` x) seen then go seen rest else x : go (x : seen) rest

delete :: Eq a => a -> [a] -> [a]
delete unwanted list = deleteBy (==) unwanted list

deleteBy :: (a -> a -> Bool) -> a -> [a] -> [a]
deleteBy _ _ [] = []
deleteBy same unwanted (x : rest) = if same unwanted x then rest else x : deleteBy same unwanted rest

(\\), union, intersect :: Eq a => [a] -> [a] -> [a]
left \\ right = deleteFirstsBy (==) left right
union left right = unionBy (==) left right
intersect left right = intersectBy (==) left right

deleteFirstsBy, unionBy, intersectBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
deleteFirstsBy same left right = foldl (\kept unwanted -> deleteBy same unwanted kept) left right
unionBy same left right = left ++ deleteFirstsBy same (nubBy same right) left
intersectBy same left right = if null left || null right then [] else filter (\x -> any (same x) right) left

-- * Ordered lists

sort :: Ord a => [a] -> [a]
sort list = sortBy compare list

sortOn :: Ord b => (a -> b) -> [a] -> [a]
sortOn key list = map snd (sortBy (\(left, _) (right, _) -> compare left right) (map withKey list))
  where
    withKey x = let !computed = key x in (computed, x)

-- | A stable merge sort of the runs already in the list.
sortBy :: (a -> a -> Ordering) -> [a] -> [a]
sortBy order list = mergeRounds order (runs order list)

-- | Splits a list into sorted stretches. Only a strictly falling one is reversed, which keeps ties in order.
runs :: (a -> a -> Ordering) -> [a] -> [[a]]
runs order (first : second : others) = case order first second of
  GT -> falling second [first] others
  _ -> rising second [first] others
  where
    falling latest earlier (x : rest) | GT <- order latest x = falling x (latest : earlier) rest
    falling latest earlier rest = (latest : earlier) : runs order rest
    rising latest earlier (x : rest) | inOrder (order latest x) = rising x (latest : earlier) rest
    rising latest earlier rest = reverseOnto earlier [latest] : runs order rest
    inOrder result = case result of GT -> False; _ -> True
runs _ short = [short]

mergeRounds :: (a -> a -> Ordering) -> [[a]] -> [a]
mergeRounds _ [sorted] = sorted
mergeRounds order lists = mergeRounds order (neighbours lists)
  where
    neighbours (left : right : rest) = let !merged = merge order left right in merged : neighbours rest
    neighbours single = single

merge :: (a -> a -> Ordering) -> [a] -> [a] -> [a]
merge _ [] right = right
merge _ left [] = left
merge order left@(x : xs) right@(y : ys) = case order x y of
  GT -> y : merge order left ys
  _ -> x : merge order xs right

insert :: Ord a => a -> [a] -> [a]
insert new list = insertBy compare new list

insertBy :: (a -> a -> Ordering) -> a -> [a] -> [a]
insertBy order new (x : rest) | GT <- order new x = x : insertBy order new rest
insertBy _ new list = new : list

-- * Counting with any type of number

genericLength :: Num n => [a] -> n
genericLength list = foldr (\_ count -> 1 + count) 0 list

genericTake, genericDrop :: Integral n => n -> [a] -> [a]
genericTake count list | count > 0, x : rest <- list = x : genericTake (count - 1) rest
genericTake _ _ = []
genericDrop count list | count > 0, _ : rest <- list = genericDrop (count - 1) rest
genericDrop _ list = list

genericSplitAt :: Integral n => n -> [a] -> ([a], [a])
genericSplitAt count list | count > 0, x : rest <- list = consFirst x (genericSplitAt (count - 1) rest)
genericSplitAt _ list = ([], list)

genericIndex :: Integral n => [a] -> n -> a
genericIndex [] _ = error "List.genericIndex: index too large."
genericIndex (x : rest) position = case compare position 0 of
  LT -> error "List.genericIndex: negative argument."
  EQ -> x
  GT -> genericIndex rest (position - 1)

genericReplicate :: Integral n => n -> a -> [a]
genericReplicate count x = genericTake count (repeat x)
