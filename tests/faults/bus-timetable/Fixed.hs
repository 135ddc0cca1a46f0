module BusTimetable where

type Time = (Int, Int)

minutes :: Time -> Int
minutes (h, m) = 60 * h + m

display :: Int -> String
display t = show h ++ ":" ++ (if m < 10 then "0" else "") ++ show m
  where (h, m) = t `divMod` 60

departures first gap final = [minutes first, minutes first + gap .. minutes final]

nextBus :: [Int] -> Time -> String
nextBus buses now = case dropWhile (< minutes now) buses of
  []    -> "none"
  (b:_) -> display b

route7 = departures (6, 15) 25 (9, 0)
