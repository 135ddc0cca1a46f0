-- | Directed graphs as adjacency arrays, and what depth-first search finds in them.
module Data.Graph
  ( Graph, Bounds, Edge, Vertex, Table, Tree (Node), Forest, SCC (..)
  , buildG, graphFromEdges, graphFromEdges', vertices, edges, outdegree, indegree, transposeG
  , dfs, dff, topSort, reverseTopSort, components, scc, reachable, path
  , stronglyConnComp, stronglyConnCompR, flattenSCC, flattenSCCs
  ) where

import Control.Monad.ST
import Data.Array
import Data.List (sortOn)
import qualified Data.Map as Map
import Data.Maybe (mapMaybe)
import Data.Tree
import Faultline.Array.Boxed (allocate)
import Faultline.Array.Slots

type Vertex = Int

type Table a = Array Vertex a

type Graph = Array Vertex [Vertex]

type Edge = (Vertex, Vertex)

type Bounds = (Vertex, Vertex)

data SCC vertex = AcyclicSCC vertex | CyclicSCC [vertex] deriving (Eq, Show, Read, Functor, Foldable, Traversable)

buildG :: Bounds -> [Edge] -> Graph
buildG = accumArray (flip (:)) []

-- | Vertices are numbered in the order of their keys. An edge to an unknown key is left out.
graphFromEdges :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]), key -> Maybe Vertex)
graphFromEdges nodes = (fmap (\(_, _, targets) -> mapMaybe vertexOf targets) table, (table !), vertexOf)
  where
    table = listArray (0, length nodes - 1) (sortOn (\(_, key, _) -> key) nodes)
    numbers = Map.fromList [(key, vertex) | (vertex, (_, key, _)) <- assocs table]
    vertexOf key = Map.lookup key numbers

graphFromEdges' :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]))
graphFromEdges' nodes = let (graph, nodeOf, _) = graphFromEdges nodes in (graph, nodeOf)

vertices :: Graph -> [Vertex]
vertices = indices

edges, reversedEdges :: Graph -> [Edge]
edges graph = [(from, to) | (from, targets) <- assocs graph, to <- targets]
reversedEdges graph = [(to, from) | (from, to) <- edges graph]

outdegree, indegree :: Graph -> Array Vertex Int
outdegree = fmap length
indegree = outdegree . transposeG

transposeG :: Graph -> Graph
transposeG graph = buildG (bounds graph) (reversedEdges graph)

dfs :: Graph -> [Vertex] -> Forest Vertex
dfs graph roots = runST (allocate (bounds graph) False >>= \seen -> explore seen roots)
  where
    explore _ [] = pure []
    explore seen (vertex : rest) = do
      let position = index (bounds graph) vertex
      visited <- readSlot seen position
      if visited
        then explore seen rest
        else do
          writeSlot seen position True
          children <- explore seen (graph ! vertex)
          (Node vertex children :) <$> explore seen rest

dff, components, scc :: Graph -> Forest Vertex
dff graph = dfs graph (vertices graph)
components graph = dff (buildG (bounds graph) (edges graph ++ reversedEdges graph))
scc graph = dfs graph (topSort (transposeG graph))

topSort, reverseTopSort :: Graph -> [Vertex]
topSort = foldl finish [] . dff
  where
    finish earlier (Node vertex children) = vertex : foldl finish earlier children
reverseTopSort = reverse . topSort

reachable :: Graph -> Vertex -> [Vertex]
reachable graph vertex = concatMap flatten (dfs graph [vertex])

path :: Graph -> Vertex -> Vertex -> Bool
path graph from to = to `elem` reachable graph from

stronglyConnComp :: Ord key => [(node, key, [key])] -> [SCC node]
stronglyConnComp = map (fmap (\(node, _, _) -> node)) . stronglyConnCompR

stronglyConnCompR :: Ord key => [(node, key, [key])] -> [SCC (node, key, [key])]
stronglyConnCompR nodes = map (fmap nodeOf . classify) (scc graph)
  where
    (graph, nodeOf) = graphFromEdges' nodes
    classify (Node vertex []) | vertex `notElem` graph ! vertex = AcyclicSCC vertex
    classify tree = CyclicSCC (flatten tree)

flattenSCC :: SCC vertex -> [vertex]
flattenSCC = foldr (:) []

flattenSCCs :: [SCC vertex] -> [vertex]
flattenSCCs = concatMap flattenSCC
