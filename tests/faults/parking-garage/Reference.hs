module Parking where

data Vehicle = Bike | Car | Van deriving (Eq, Show)
data Ticket = Ticket { vehicle :: Vehicle, entered :: Int, left :: Int }

rate :: Vehicle -> Int
rate kind = head [price | (k, price) <- [(Bike, 1), (Car, 3), (Van, 5)], k == kind]

stay :: Ticket -> Int
stay (Ticket _ from to)
  | any (\time -> time < 0 || time >= 24 * 60) [from, to] = error "not a time of day"
  | to >= from = to - from
  | otherwise = 24 * 60 - from + to

hours :: Int -> Int
hours duration = case duration `divMod` 60 of
  (whole, 0) -> whole
  (whole, _) -> whole + 1

fee :: Ticket -> Int
fee ticket = if duration > 15 then capped else 0
  where
    duration = stay ticket
    capped = minimum [hours duration * rate (vehicle ticket), 30]

takings :: [Ticket] -> Int
takings tickets = sum [fee ticket | ticket <- tickets]
