module DungeonTurns where

import Control.Monad.State

data Room = Monster Int | Potion Int | Gold Int
data Hero = Hero { health :: Int, purse :: Int }

enter :: Room -> State Hero ()
enter (Monster n) = modify (\h -> h { health = health h - n })
enter (Potion n) = modify (\h -> h { health = min 10 (health h + n) })
enter (Gold n) = modify (\h -> h { purse = purse h + n })

alive :: State Hero Bool
alive = gets ((> 0) . health)

explore :: [Room] -> State Hero Int
explore [] = return 0
explore (r : rs) = do
  ok <- alive
  enter r
  if ok
    then fmap (+ 1) (explore rs)
    else return 0

quest :: [Room] -> (Int, Int)
quest rooms = (cleared, purse hero)
  where (cleared, hero) = runState (explore rooms) (Hero 10 0)

survives :: [Room] -> Bool
survives rooms = fst (quest rooms) == length rooms
