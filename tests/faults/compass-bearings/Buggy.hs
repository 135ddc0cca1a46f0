module CompassBearings where

data Point = N | NE | E | SE | S | SW | W | NW deriving (Eq, Show, Enum)
data Turn = Port Int | Starboard Int | About

normalise :: Int -> Int
normalise degrees = degrees `mod` 360

steer :: Int -> Turn -> Int
steer heading t = normalise $ case t of
  Port d -> heading - d
  Starboard d -> heading + d
  About -> heading + 180

nearestPoint :: Int -> Point
nearestPoint degrees = toEnum (floor sector `mod` 8)
  where sector = fromIntegral (normalise degrees) / 45 :: Double

logBook :: [Turn] -> [Point]
logBook = map nearestPoint . tail . scanl steer 0

finalPoint :: [Turn] -> Point
finalPoint turns = last (N : logBook turns)

offCourse :: Point -> [Turn] -> Int
offCourse wanted = length . filter (/= wanted) . logBook
