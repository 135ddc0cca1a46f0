module ParkingFees where

data Vehicle = Bike | Car | Van deriving (Eq, Show)

hours :: Int -> Int
hours mins = (mins + 59) `div` 60

rate :: Vehicle -> Int
rate Bike = 50
rate Car  = 200
rate Van  = 300

fee :: Vehicle -> Int -> Int
fee v mins
  | mins <= 15 = 0
  | v == Van   = min 2000 plain
  | otherwise  = min 1200 plain
  where plain = rate v * hours mins

takings stays = sum [fee v (out - inn) | (v, inn, out) <- stays]
