import qualified Data.IntMap as I
import qualified Data.IntMap.Strict as IS
import qualified Data.IntSet as N
import Data.List (foldl')
import qualified Data.Map as M
import qualified Data.Map.Strict as MS
import qualified Data.Set as S
import Control.Exception

-- | Prints a value, or the first line of what it throws.
attempt :: Show a => a -> IO ()
attempt x = (evaluate (length (show x)) >> print x) `catch` \e -> putStrLn ("threw " ++ takeWhile (/= '\n') (show (e :: SomeException)))

numbers :: Int -> [Int]
numbers seed = map (\n -> n `div` 7 `mod` 200) (iterate (\n -> (n * 1103515245 + 12345) `mod` 2147483648) seed)

main :: IO ()
main = do
  let a = M.fromList (zip [5, 1, 9, 3, 1, 7 :: Int] "abcdef")
      b = M.fromListWith (++) [(3, "x"), (4, "y"), (3, "z"), (9 :: Int, "w")]
      c = M.map pure a
  print (a, b, Just a, read "fromList [(2,'x'),(1,'y')]" :: M.Map Int Char)
  print (M.lookup 3 a, a M.!? 4, M.findWithDefault '?' 0 a, M.member 9 a, M.size a, M.keysSet a)
  print [(M.lookupLT k a, M.lookupLE k a, M.lookupGT k a, M.lookupGE k a) | k <- [0, 3, 4, 9]]
  print (M.insertWith (++) 3 "n" b, M.insertLookupWithKey (\k n o -> show k ++ n ++ o) 4 "n" b)
  print (M.adjust reverse 3 b, M.alter (const Nothing) 3 b, M.update (const Nothing) 8 b, M.alterF (\x -> [x, Nothing]) 4 b)
  print (M.updateLookupWithKey (\_ x -> Just (succ x)) 3 a, M.updateLookupWithKey (\_ _ -> Nothing) 3 a)
  print (M.union b c, M.unionWith (++) b c, M.unionsWith (++) [b, c, b], c M.\\ b, M.intersectionWith (:) a b)
  print (M.differenceWith (\x y -> if y == "w" then Nothing else Just x) a b, M.disjoint a b, b <> c)
  print (M.restrictKeys a (S.fromList [1, 2, 3]), M.withoutKeys a (S.fromList [1, 2, 3]), M.compose a (M.fromList [('p', 3), ('q', 4)]))
  print (M.mapAccum (\n x -> (n + 1, (n, x))) (0 :: Int) a, M.mapAccumRWithKey (\n k _ -> (n + k, n)) 0 a)
  print (M.mapKeys (`div` 4) a, M.mapKeysWith (++) (`div` 4) c, M.mapEither (\x -> if x < 'd' then Left x else Right [x]) a)
  print (M.foldr (:) [] a, M.foldl (flip (:)) [] a, M.foldrWithKey' (\k x r -> show k ++ x : r) "" a, M.foldMapWithKey (\k _ -> [k]) a)
  print (M.partition (> 'c') a, M.split 5 a, M.splitLookup 5 a, M.spanAntitone (< 6) a, M.toDescList a)
  print (M.elemAt 2 a, M.lookupIndex 7 a, M.deleteAt 0 a, M.take 2 a, M.drop 9 a, M.updateMax (Just . succ) a)
  print (M.minViewWithKey a, M.maxView a, M.deleteFindMin a, M.isSubmapOf (M.take 2 a) a, M.isProperSubmapOf a a)
  print (M.fromAscListWith (++) [(1 :: Int, "a"), (1, "b"), (2, "c")], M.fromDescList [(2 :: Int, 'a'), (2, 'b'), (1, 'c')])
  print (traverse (\x -> [x, succ x]) (M.take 2 a), sum (fmap fromEnum a), maximum a, compare a (M.drop 1 a))
  attempt (a M.! 2)
  attempt (M.findMin (M.drop 9 a))
  attempt (M.elemAt 5 a)
  attempt (M.deleteAt 5 a)
  attempt (M.findIndex 2 a)
  let bottom = error "bottom" :: Char
  mapM_ (attempt . M.size) [M.insert 0 bottom a, M.map (const bottom) a, M.unionWith (\_ _ -> bottom) a a, M.adjust (const bottom) 1 a]
  mapM_ (attempt . M.size) [MS.insert 0 bottom a, MS.map (const bottom) a, MS.unionWith (\_ _ -> bottom) a a, MS.adjust (const bottom) 1 a]
  mapM_ (attempt . M.size) [MS.insertWith (\_ x -> x) 1 bottom a, MS.fromList [(1, bottom), (1, 'x')], MS.union a (M.singleton 0 bottom)]

  let s = S.fromList "mississippi"
      t = S.fromList "spam"
  print (s, S.union s t, s S.\\ t, S.intersection s t, S.powerSet (S.take 3 s), S.cartesianProduct (S.take 2 s) (S.take 2 t))
  print (S.map (`elem` "ip") s, S.splitMember 'p' s, S.partition (> 'm') s, S.minView s, S.isSubsetOf (S.fromList "ps") t, S.disjointUnion s t)
  attempt (S.findMax (S.empty :: S.Set Int))
  attempt (S.elemAt 4 s)
  let trees = [foldl' (flip S.delete) (S.fromList (take (9 * n) (numbers n))) (take (4 * n) (numbers (n + 99))) | n <- [0 .. 24]]
      derived = concat [[S.union x y, x S.\\ y, S.intersection x y, S.filter even x, snd (S.split 40 y)] | (x, y) <- zip trees (reverse trees)]
  print (all S.valid (trees ++ derived), sum (map sum derived), S.valid (S.fromList [1 .. 300 :: Int]))

  let i = I.fromListWith (+) [(3, 1), (-2, 5), (3, 2 :: Int)]
  print (i, I.keysSet i, I.lookupMin i, I.updateLookupWithKey (\_ x -> Just (x + 1)) 3 i, I.partition even i, IS.insertWith (+) 3 1 i)
  print (N.unions [N.fromList [3, 1], N.singleton (-4)], N.splitMember 1 (N.fromList [0 .. 3]), N.map abs (N.fromList [-1, 1]))
  attempt (i I.! 7)
