-- | Trees whose nodes have any number of children.
module Data.Tree where

import Control.Monad (ap)
import Faultline.Base.Deep

data Tree a =
  Node {rootLabel :: a, subForest :: [Tree a]} deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

type Forest a = [Tree a]

instance Applicative Tree where
  pure x = Node x []
  (<*>) = ap

instance Monad Tree where
  Node x children >>= f = case f x of Node y grown -> Node y (grown ++ map (>>= f) children)

instance NFData a => NFData (Tree a) where
  rnf = foldr (seq . rnf) ()

flatten :: Tree a -> [a]
flatten = foldr (:) []

levels :: Tree a -> [[a]]
levels tree = map (map rootLabel) (takeWhile (not . null) (iterate (concatMap subForest) [tree]))

foldTree :: (a -> [b] -> b) -> Tree a -> b
foldTree f (Node x children) = f x (map (foldTree f) children)

unfoldTree :: (b -> (a, [b])) -> b -> Tree a
unfoldTree f seed = let (x, seeds) = f seed in Node x (unfoldForest f seeds)

unfoldForest :: (b -> (a, [b])) -> [b] -> [Tree a]
unfoldForest = map . unfoldTree

unfoldTreeM, unfoldTreeM_BF :: Monad m => (b -> m (a, [b])) -> b -> m (Tree a)
unfoldTreeM f seed = f seed >>= \(x, seeds) -> Node x <$> unfoldForestM f seeds
unfoldTreeM_BF f seed = head <$> unfoldForestM_BF f [seed]

unfoldForestM, unfoldForestM_BF :: Monad m => (b -> m (a, [b])) -> [b] -> m [Tree a]
unfoldForestM = mapM . unfoldTreeM
unfoldForestM_BF _ [] = pure []
unfoldForestM_BF f seeds = mapM f seeds >>= \level -> adopt level <$> unfoldForestM_BF f (concatMap snd level)
  where
    adopt [] _ = []
    adopt ((x, own) : rest) below =
      let (children, others) = splitAt (length own) below in Node x children : adopt rest others

drawTree :: Tree String -> String
drawTree = unlines . picture
  where
    picture (Node x children) = lines x ++ branches children
    branches [] = []
    branches [final] = branch "`- " "   " final
    branches (child : rest) = branch "+- " "|  " child ++ branches rest
    branch first others child = "|" : zipWith (++) (first : repeat others) (picture child)

drawForest :: [Tree String] -> String
drawForest = unlines . map drawTree
