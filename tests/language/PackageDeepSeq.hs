import Control.DeepSeq
import Control.Exception
import Data.Array
import qualified Data.IntMap as IntMap
import qualified Data.Map as Map
import qualified Data.Sequence as Seq
import qualified Data.Set as Set
import qualified Data.Text as Text
import Data.Tree
import qualified Data.Vector as Vector

reaches :: NFData a => a -> IO ()
reaches x = (evaluate (rnf x) >> putStrLn "whole") `catch` \(ErrorCall message) -> putStrLn message

main :: IO ()
main = do
  let hidden name = ['x', error name]
  reaches (Map.singleton 'k' (hidden "map"))
  reaches (Set.singleton (hidden "set"))
  reaches (IntMap.singleton 1 (hidden "int map"))
  reaches (Seq.fromList (hidden "sequence"))
  reaches (Node "" [Node (hidden "tree") []])
  reaches (listArray (0, 1 :: Int) (hidden "array"))
  reaches (Vector.fromList (hidden "vector"))
  reaches (Text.pack "text", Vector.tail (Vector.fromList [undefined, 'x']))
