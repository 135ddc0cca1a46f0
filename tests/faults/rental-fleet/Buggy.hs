module RentalFleet where

import qualified Data.Map as Map
import Control.Monad (foldM)

data Car = Car { miles :: Int, hired :: Bool } deriving (Eq, Show)
data Event = Hire Char | Return Char Int
type Fleet = Map.Map Char Car

findCar :: Char -> Fleet -> Either String Car
findCar k = maybe (Left "unknown") Right . Map.lookup k

handle :: Fleet -> Event -> Either String Fleet
handle fleet (Hire k) = do
  car <- findCar k fleet
  Right (Map.insert k car { hired = True } fleet)
handle fleet (Return k driven) = do
  car <- findCar k fleet
  if hired car
    then Right (Map.insert k (Car (driven) False) fleet)
    else Left "not out"

replay :: [Event] -> Either String Fleet
replay = foldM handle (Map.fromList [('a', Car 0 False), ('b', Car 900 False)])

available :: [Event] -> Either String String
available = fmap (Map.keys . Map.filter (not . hired)) . replay

dueService :: [Event] -> Either String String
dueService = fmap (Map.keys . Map.filter ((>= 1000) . miles)) . replay
