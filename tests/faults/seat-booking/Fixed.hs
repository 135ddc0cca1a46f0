module SeatBooking where

data Flight = Flight { capacity :: Int, booked :: [String], standby :: [String] }
data Request = Book String | Cancel String

known :: String -> Flight -> Bool
known p f = p `elem` booked f || p `elem` standby f

hasRoom :: Flight -> Bool
hasRoom f = length (booked f) < capacity f

promote :: Flight -> Flight
promote f = case standby f of
  p : ps | hasRoom f -> f { booked = booked f ++ [p], standby = ps }
  _ -> f

apply :: Flight -> Request -> Flight
apply f (Book p)
  | known p f = f
  | otherwise = promote (f { standby = standby f ++ [p] })
apply f (Cancel p) = promote (f { booked = without (booked f), standby = without (standby f) })
  where without = filter (/= p)

manifest :: Int -> [Request] -> ([String], [String])
manifest n requests = (booked final, standby final)
  where final = foldl apply (Flight n [] []) requests
