module TrafficLights where

data Light = Red | RedAmber | Green | Amber deriving (Eq, Show)

phases :: [(Light, Int)]
phases = zip [Red, RedAmber, Green, Amber] [30, 2, 25, 3]

lightAt :: Int -> Light
lightAt time
  | second >= 57 = Amber
  | second >= 32 = Green
  | second >= 30 = RedAmber
  | otherwise = Red
  where second = time `mod` 60

mayGo :: Light -> Bool
mayGo Red = False
mayGo RedAmber = False
mayGo _ = True

greenSeconds :: Int -> Int -> Int
greenSeconds start end = sum [1 | time <- [start .. end], mayGo (lightAt time)]
