module ParcelPostage where

data Zone = Home | Europe | World deriving (Eq, Show)
data Parcel = Parcel { grams :: Int, zone :: Zone, tracked :: Bool }

weightBand :: Int -> Int
weightBand g
  | g <= 100 = 1
  | g <= 500 = 2
  | g <= 2000 = 4
  | otherwise = 8

zoneRate :: Zone -> Int
zoneRate Home = 80
zoneRate Europe = 150
zoneRate World = 220

postage :: Parcel -> Int
postage p = base + customs + tracking
  where
    base = weightBand (grams p) * zoneRate (zone p)
    customs = if zone p == World then 100 else 0
    tracking = if tracked p then 250 else 0

invoice :: [Parcel] -> Int
invoice ps
  | length ps >= 3 = total - minimum costs
  | otherwise = total
  where
    costs = map postage ps
    total = sum costs
