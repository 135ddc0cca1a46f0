{-# LANGUAGE DeriveGeneric #-}

-- An empty NFData instance forces every field.
import Control.DeepSeq
import Control.Exception
import GHC.Generics (Generic)

data Tree = Leaf | Node Tree [Int] Tree
  deriving (Generic)

instance NFData Tree

main :: IO ()
main = mapM_ attempt [Node Leaf [1] Leaf, Node (Node Leaf [1, div 1 0] Leaf) [] Leaf]
  where
    attempt tree = try (evaluate (rnf tree)) >>= \outcome -> print (outcome :: Either ArithException ())
