module PotionDuel where

import Control.Monad.State

data Event = Hit Int | Potion Int | Rest

hurt :: Int -> State Int ()
hurt n = modify (\hp -> max 0 (hp - n))

heal :: Int -> State Int ()
heal n = modify (\hp -> if hp == 0 then 0 else min 20 (hp + n))

turn :: Event -> State Int Int
turn e = do
  hurt 1
  act e
  get
  where
    act (Hit n) = hurt n
    act (Potion n) = heal n
    act Rest = heal 2

history :: Int -> [Event] -> [Int]
history hp es = evalState (mapM turn es) hp
