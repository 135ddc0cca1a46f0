module TicketCounter where

import Control.Monad.State

data Desk = Desk { nextTicket :: Int, waiting :: [Int], served :: [Int] }
data Action = Arrive | Serve | Leave Int

arrive :: State Desk ()
arrive = do
  n <- gets nextTicket
  modify (\d -> d { nextTicket = n + 1 })
  modify (\d -> d { waiting = waiting d ++ [n] })

serve :: State Desk ()
serve = do
  queue <- gets waiting
  unless (null queue) $ do
    modify (\d -> d { served = served d ++ [head queue] })
    modify (\d -> d { waiting = tail queue })

perform :: Action -> State Desk ()
perform Arrive = arrive
perform Serve = serve
perform (Leave n) = modify (\d -> d { waiting = filter (/= n) (waiting d) })

runDay :: [Action] -> Desk
runDay actions = execState (mapM_ perform actions) (Desk 1 [] [])

summary :: [Action] -> ([Int], Int)
summary actions = (served desk, length (waiting desk))
  where desk = runDay actions
