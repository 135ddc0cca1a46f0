module Warehouse where

import qualified Data.Map as Map
import Control.Monad.State

type Stock = Map.Map String Int

receive :: String -> Int -> State Stock ()
receive item n = modify (Map.insertWith (+) item n)

ship :: String -> Int -> State Stock Int
ship item wanted = do
  have <- gets (Map.findWithDefault 0 item)
  let sent = min have wanted
  modify (Map.adjust (subtract sent) item)
  modify (Map.filter (> 0))
  return sent

fulfil :: [(String, Int)] -> [(String, Int)] -> ([Int], [String])
fulfil deliveries orders = flip evalState Map.empty $ do
  mapM_ (uncurry receive) deliveries
  sent <- mapM (uncurry ship) orders
  available <- gets Map.keys
  return (sent, available)
