-- Monoids, folds, monads, arrows and non-empty lists.
import Control.Applicative
import Control.Arrow
import Control.DeepSeq
import Control.Exception
import Control.Monad
import Control.Monad.Fix
import Data.Bifunctor (bimap)
import Data.Foldable
import Data.Function
import Data.Functor
import Data.Functor.Compose
import Data.Functor.Identity
import qualified Data.List.NonEmpty as NonEmpty
import Data.Monoid
import Data.Ord
import Data.Semigroup (Arg (..), Max (..), Min (..), sconcat, stimes)
import Data.Traversable
import Data.Typeable

-- | Prints a value as far as it is defined, and then the first line of the exception.
check :: Show a => a -> IO ()
check x = (mapM_ (\c -> evaluate c >>= putChar) (show x) `catch` report) >> putChar '\n'
  where
    report problem = putStr (" ! " ++ takeWhile (/= '\n') (show (problem :: SomeException)))

data Tree a = Leaf | Node (Tree a) a (Tree a)
  deriving (Show)

instance Functor Tree where
  fmap = fmapDefault

instance Foldable Tree where
  foldMap = foldMapDefault

instance Traversable Tree where
  traverse _ Leaf = pure Leaf
  traverse f (Node smaller x larger) = Node <$> traverse f smaller <*> f x <*> traverse f larger

folds :: Tree Int -> IO ()
folds tree = do
  check (toList tree, sum tree, product tree, length tree, null tree, elem 2 tree, fmap (+ 1) tree)
  check (foldr (-) 0 tree, foldl (-) 0 tree, foldr' (-) 0 tree, foldl' (-) 0 tree, any even tree, all even tree, find odd tree)
  mapM_ (check . ($ tree)) [maximum, minimum, foldr1 (-), foldl1 (-), maximumBy (comparing odd)]
  check (mapAccumR (\s x -> (s + x, s)) 0 tree, foldrM (\x s -> [x - s, s]) 0 tree, foldlM (\s x -> Just (s - x)) 0 tree)

main :: IO ()
main = do
  folds Leaf
  folds (Node (Node Leaf 5 Leaf) 2 (Node Leaf 7 Leaf))
  check (foldMap (\x -> (Sum x, Product x, Any (even x), All (even x))) [1 .. 4], foldMap (Dual . show) [1 .. 3])
  check (foldMap (First . Just) "abc", foldMap (Last . Just) "abc", appEndo (foldMap (Endo . (:)) "ab") "", Alt Nothing <> Alt (Just 1))
  check (Just "a" <> Nothing <> Just "b", (show <> show) 1, mconcat [EQ, GT, LT], stimes 3 "ab", stimes 5 (Sum 2), Ap [Sum 1] <> mempty)
  check (sconcat (NonEmpty.fromList (map Max [1, 3, 2])), Min (Arg 1 'a') <> Min (Arg 1 'b'), max (Arg 1 'a') (Arg 1 'b'))
  check (Down 1, compare (Down 1) (Down 2), Identity (-1), Const 1 :: Const Int (), (+ 1) <$> Compose [Just 1], ZipList [1])
  check (replicateM 2 "ab", filterM (const [True, False]) "ab", sequence [Just 1, Nothing], zipWithM (\x y -> [x, y]) "ab" "cd")
  check (foldM (\s x -> if x > 0 then Right (s + x) else Left s) 0 [1, 2, 0], join [[1], [2]], mfilter even (Just 1), msum [[1], [2]])
  check ([1, 2] <* "ab", [1, 2] *> "ab", [1, 2] <**> [(+ 1), (* 5)], liftA3 (,,) "a" "bc" "d", optional "a", Nothing <|> Just 1)
  check ((Just >=> Just . succ) 1, ((+) <*> (* 2)) 3, (succ >>= (,)) 1, ("a", 1) >>= \x -> ("b", x), Just 1 $> 'a', [1] <&> succ)
  check (getZipList ((,) <$> ZipList "abc" <*> ZipList [1 ..]), take 3 <$> mfix (\xs -> [1 : xs, 2 : xs]))
  check (3 & fix (\again n -> if n == 0 then 1 else n * again (n - 1)))
  check ((succ &&& pred >>> show *** negate) 1, first succ (1, 2), (succ ||| length) (Right "a"), left succ (Left 1 :: Either Int ()))
  check (runKleisli (Kleisli (\x -> [x, -x]) >>> arr succ) 1, bimap succ pred (1, 1), on (+) length "a" "bc")
  let items = 3 NonEmpty.:| [1, 1, 2]
  check (items, Just items, NonEmpty.sort items, NonEmpty.group items, NonEmpty.tails items, items >>= \x -> x NonEmpty.<| pure 0, sum items)
  check (NonEmpty.head (NonEmpty.fromList ""))
  check (typeOf (Just [1 :: Int]), typeOf ("a", not), typeRep (Proxy :: Proxy Maybe), cast 'a' :: Maybe Int, cast 'a' :: Maybe Char)
  check (length (force [Just (1 :: Int), Just (error "deep")]))
